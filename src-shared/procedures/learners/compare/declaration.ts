import { message } from '@shared/locales/text';
import { declareProcedure } from '../../declaration';
import { SIMPLE_LEARNERS } from '../../learner-tags';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { closingOptions, inLearnersMenu, tunable } from '../common';

/** In the order in which they are tried, the likeliest to win first. */
export const USUAL_RIVALS = ['linear', 'network', 'svm', 'forest', 'rbf', 'knn', 'tree'] as const;

export const compare = declareProcedure({
  ...inLearnersMenu,
  id: 'compare',
  place: 10,
  title: 'compare',
  methods: 'compare.methods',
  options: {
    ...roleOptions,
    budget: { ...tunable('compare.budget', 1, 86_400), default: 120 },
    learners: { kind: 'choices', label: 'learner', step: 'method', values: SIMPLE_LEARNERS, default: USUAL_RIVALS },
    blend: { kind: 'boolean', label: 'compare.blend', step: 'method', default: true },
    ...closingOptions,
  },
  check: (options) => (options.learners.length === 0 ? message('compare.noLearners') : checkModellingOptions(options)),
});
