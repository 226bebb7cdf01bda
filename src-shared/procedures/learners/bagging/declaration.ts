import { declareProcedure } from '../../declaration';
import { SIMPLE_LEARNERS } from '../../learner-tags';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { closingOptions, inLearnersMenu, tunable, whole } from '../common';

export const FUSIONS = ['mean', 'vote', 'integral'] as const;

const RIVALS = ['svm', 'anfis', 'network', 'forest', 'tree'] as const;

export const baggingOptions = {
  learner: { kind: 'choice', label: 'learner', step: 'method', values: SIMPLE_LEARNERS, default: 'svm' },
  members: { ...tunable('bagging.members', 2, 200, whole), default: 10 },
  fusion: { kind: 'choice', label: 'bagging.fusion', step: 'method', values: FUSIONS, default: 'mean' },
} as const;

export const bagging = declareProcedure({
  ...inLearnersMenu,
  id: 'bagging',
  place: 60,
  title: 'bagging',
  methods: 'bagging.methods',
  main: ['scores'],
  options: {
    ...roleOptions,
    ...baggingOptions,
    rivals: { kind: 'choices', label: 'bagging.rivals', step: 'method', advanced: true, values: RIVALS, default: [] },
    ...closingOptions,
  },
  check: (options) => checkModellingOptions(options),
});
