import { declareProcedure, isOneOf } from '../../declaration';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { choice, closingOptions, inNeuralMenu, storageRule, tunable, whole } from '../common';

export const earlyNetworkOptions = {
  method: {
    ...choice,
    label: 'classic.method',
    values: ['lvq', 'perceptron', 'adaline', 'counterprop', 'hopfield'],
    default: 'lvq',
  },
  units: tunable('tuned.units', 1, 1000, { ...whole, when: isOneOf('method', 'lvq', 'counterprop') }),
  rule: {
    ...choice,
    label: 'classic.rule',
    values: ['lvq1', 'lvq2.1'],
    default: 'lvq1',
    when: isOneOf('method', 'lvq'),
  },
  epochs: tunable('tuned.epochs', 1, 100_000, { ...whole, when: ({ method }) => method !== 'hopfield' }),
  learningRate: tunable('tuned.learningRate', 1e-6, 1, { when: isOneOf('method', 'lvq', 'adaline', 'counterprop') }),
  storage: { ...storageRule, when: isOneOf('method', 'hopfield') },
} as const;

export const classic = declareProcedure({
  ...inNeuralMenu,
  id: 'classic',
  menu: 'other-networks',
  place: 20,
  title: 'classic',
  methods: 'classic.methods',
  options: { ...roleOptions, ...earlyNetworkOptions, ...closingOptions },
  check: (options) => checkModellingOptions(options),
});
