import { alpha, boundaries, indicators, inOptionsStep, TWO_STEPS } from '../../common-options';
import { declareProcedure, type RawOptions } from '../../declaration';
import { validationOptions } from '../../modelling-options';
import { regionAndTime } from '../common';

const byRule =
  (...rules: string[]) =>
  ({ neighbours, rule }: RawOptions): boolean =>
    !neighbours && rules.includes(rule as string);
const RULES = ['contiguity', 'distance', 'distance-squared', 'nearest'] as const;
const advanced = { ...inOptionsStep, advanced: true } as const;

export const moran = declareProcedure({
  id: 'moran',
  menu: 'evaluation',
  place: 40,
  title: 'moran',
  methods: 'moran.methods',
  main: ['map'],
  namesCases: true,
  keeps: () => ({ model: false, columns: 'clusters' }),
  steps: TWO_STEPS,
  options: {
    variables: { ...indicators, max: 20 },
    ...regionAndTime,
    boundaries,
    rule: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'moran.rule',
      values: RULES,
      synonyms: { queen: 'contiguity' },
      default: 'contiguity',
      when: byRule(...RULES),
    },
    nearest: {
      ...inOptionsStep,
      kind: 'number',
      label: 'moran.nearest',
      min: 1,
      max: 50,
      integer: true,
      default: 4,
      when: byRule('nearest'),
    },
    islands: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'moran.islands',
      values: ['join', 'leave-out'],
      default: 'join',
      when: byRule('contiguity'),
    },
    neighbours: { ...inOptionsStep, kind: 'dataset', label: 'moran.neighbours', optional: 'moran.neighbours.none' },
    adjust: { ...inOptionsStep, kind: 'boolean', label: 'moran.adjust', default: false },
    alpha: { ...alpha, ...advanced },
    permutations: {
      ...advanced,
      kind: 'number',
      label: 'moran.permutations',
      min: 99,
      max: 99_999,
      integer: true,
      default: 999,
    },
    seed: { ...validationOptions.seed, ...advanced },
  },
});
