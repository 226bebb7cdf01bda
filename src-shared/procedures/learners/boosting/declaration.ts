import { declareProcedure } from '../../declaration';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { closingOptions, inLearnersMenu, treeOptions, tunable, whole } from '../common';

export const MOST_BOOSTED_TREES = 10_000;

export const boostingOptions = {
  trees: tunable('tuned.trees', 1, MOST_BOOSTED_TREES, whole),
  learningRate: tunable('boosting.learningRate', 0.001, 1),
  depth: tunable('boosting.depth', 1, 16, whole),
  smallestLeaf: { ...treeOptions.smallestLeaf, advanced: true },
  subsample: tunable('boosting.subsample', 0.1, 1, { advanced: true }),
  penalty: tunable('boosting.penalty', 0.001, 1e4, { advanced: true }),
} as const;

export const boosting = declareProcedure({
  ...inLearnersMenu,
  id: 'boosting',
  place: 45,
  title: 'boosting',
  methods: 'boosting.methods',
  options: { ...roleOptions, ...boostingOptions, ...closingOptions },
  check: (options) => checkModellingOptions(options),
});
