import { declareProcedure, isOneOf } from '../../declaration';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { closingOptions, inLearnersMenu, tunable, whole } from '../common';
import { swarmOptions } from '../swarm-options';

export const svmOptions = {
  kernel: {
    kind: 'choice',
    label: 'svm.kernel',
    step: 'method',
    values: ['rbf', 'linear', 'polynomial'],
    default: 'rbf',
  },
  cost: tunable('tuned.cost', 1e-6, 1e6),
  gamma: tunable('tuned.gamma', 1e-9, 1e4, { when: ({ kernel }) => kernel !== 'linear' }),
  degree: { ...tunable('tuned.degree', 2, 5, { ...whole, when: isOneOf('kernel', 'polynomial') }), default: 3 },
  epsilon: tunable('tuned.epsilon', 0, 10, { advanced: true, when: ({ task }) => task !== 'classification' }),
  ...swarmOptions,
} as const;

export const svm = declareProcedure({
  ...inLearnersMenu,
  id: 'svm',
  place: 20,
  title: 'svm',
  methods: 'svm.methods',
  options: { ...roleOptions, ...svmOptions, ...closingOptions },
  check: (options) => checkModellingOptions(options),
});
