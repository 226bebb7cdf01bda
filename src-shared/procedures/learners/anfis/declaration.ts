import { declareProcedure } from '../../declaration';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { choice, closingOptions, inNeuralMenu, tunable, whole } from '../common';

export const MOST_RULES = 256;

export const anfisOptions = {
  start: { ...choice, label: 'anfis.start', values: ['auto', 'grid', 'cluster'], default: 'auto' },
  sets: tunable('tuned.sets', 2, 15, { ...whole, when: ({ start }) => start !== 'cluster' }),
  rules: tunable('tuned.rules', 1, MOST_RULES, { ...whole, when: ({ start }) => start !== 'grid' }),
  epochs: tunable('tuned.epochs', 0, 10_000, whole),
} as const;

export const anfis = declareProcedure({
  ...inNeuralMenu,
  id: 'anfis',
  menu: 'other-networks',
  place: 10,
  title: 'anfis',
  methods: 'anfis.methods',
  options: { ...roleOptions, ...anfisOptions, ...closingOptions },
  check: (options) => checkModellingOptions(options),
});
