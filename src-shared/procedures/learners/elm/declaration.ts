import { declareProcedure, partOf, type RawOptions } from '../../declaration';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { choice, closingOptions, inNeuralMenu, tunable, whole } from '../common';
import { swarmOptions } from '../swarm-options';

const plain = { when: ({ kernel }: RawOptions): boolean => kernel !== 'rbf' };

export const elmOptions = {
  kernel: { ...choice, label: 'elm.kernel', values: ['none', 'rbf'], default: 'none' },
  units: tunable('tuned.units', 1, 2000, { ...whole, ...plain }),
  activation: { ...choice, ...plain, label: 'elm.activation', values: ['logsig', 'tansig', 'relu'], default: 'logsig' },
  weightRange: tunable('tuned.weightRange', 1e-6, 100, { ...plain, advanced: true }),
  penalty: tunable('elm.penalty', 0, 1e6, { ...plain, advanced: true }),
  cost: { ...tunable('elm.cost', 1e-6, 1e9), ...partOf('kernel', 'rbf') },
  gamma: { ...tunable('tuned.gamma', 1e-9, 1e4), ...partOf('kernel', 'rbf') },
  ...swarmOptions,
} as const;

export const elm = declareProcedure({
  ...inNeuralMenu,
  id: 'elm',
  place: 25,
  title: 'elm',
  methods: 'elm.methods',
  options: { ...roleOptions, ...elmOptions, ...closingOptions },
  check: (options) => checkModellingOptions(options),
});
