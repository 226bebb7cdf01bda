import { message } from '@shared/locales/text';
import { declareProcedure } from '../../declaration';
import { tunable } from '../../learners/common';
import { clusters, inClusteringMenu, roles, seed, whole } from '../common';

export const LONGEST_SIDE = 50;

/** Columns and rows, from text such as `15x10`; one number is a square. */
export function parseGrid(text: string): { columns: number; rows: number } | undefined {
  const match = /^(\d+)(?:\s*[x×*,\s]\s*(\d+))?$/i.exec(text.normalize('NFKC').trim());
  const [columns, rows] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
  return columns * rows >= 2 && Math.max(columns, rows) <= LONGEST_SIDE ? { columns, rows } : undefined;
}

export const som = declareProcedure({
  ...inClusteringMenu,
  id: 'som',
  place: 20,
  title: 'som',
  methods: 'som.methods',
  main: ['profiles', 'map-clusters'],
  options: {
    ...roles,
    identifier: { ...roles.label, label: 'som.identifier' },
    grid: { kind: 'text', label: 'som.grid', step: 'method', default: '' },
    topology: {
      kind: 'choice',
      label: 'som.topology',
      step: 'method',
      values: ['hexagonal', 'square'],
      synonyms: { hextop: 'hexagonal', gridtop: 'square', rectangular: 'square' },
      default: 'hexagonal',
    },
    training: { kind: 'choice', label: 'som.training', step: 'method', values: ['batch', 'online'], default: 'batch' },
    epochs: tunable('som.epochs', 1, 100_000, whole),
    clusters: { ...clusters, label: 'som.clusters' },
    tolerance: {
      ...tunable('som.tolerance', 1e-9, 10, { advanced: true, when: ({ epochs }) => epochs === null }),
      default: 0.01,
    },
    radius: { ...tunable('som.radius', 0.1, LONGEST_SIDE, { advanced: true }), default: 0.54 },
    seed,
  },
  check: ({ grid }) =>
    grid.trim() === '' || parseGrid(grid) ? undefined : message('som.badGrid', { grid, max: LONGEST_SIDE }),
});
