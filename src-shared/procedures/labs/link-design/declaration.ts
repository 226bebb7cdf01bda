import type { MessageKey } from '@shared/locales/catalogue';
import { COLUMN_TYPES, type ColumnType } from '@shared/table/variable';
import { declareProcedure, type VariablesOption } from '../../declaration';
import { number, seed } from '../common';

export const LINK_LIMITS = { links: 500, work: 50_000_000 };
const role = (label: MessageKey, accepts: readonly ColumnType[]): VariablesOption => ({
  kind: 'variables',
  label,
  accepts,
  min: 0,
  max: 1,
});

export const linkDesign = declareProcedure({
  id: 'link-design',
  menu: 'labs',
  place: 30,
  title: 'links',
  methods: 'links.methods',
  readsAllColumns: true,
  steps: { links: 'links.step.links', constraints: 'links.step.constraints', search: 'links.step.search' },
  options: {
    from: role('links.from', COLUMN_TYPES),
    to: role('links.to', COLUMN_TYPES),
    cost: role('links.cost', ['number']),
    revenue: role('links.revenue', ['number']),
    existing: role('links.existing', COLUMN_TYPES),
    nodes: number('links.nodes', 10, { min: 4, max: 60, integer: true }),
    links: number('links.links', 20, { min: 2, max: LINK_LIMITS.links, integer: true }),
    budget: number('links.budget', null, { min: 0 }, 'constraints'),
    maxDegree: number('links.maxDegree', 4, { min: 1, integer: true }, 'constraints'),
    connected: { kind: 'boolean', label: 'links.connected', default: true, step: 'constraints' },
    runs: number('links.runs', 5, { min: 1, max: 50, integer: true }, 'search'),
    evaluations: number('links.evaluations', 2000, { min: 100, max: 100_000, integer: true }, 'search'),
    seed: seed('search'),
  },
});
