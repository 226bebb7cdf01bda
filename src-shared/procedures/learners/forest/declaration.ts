import { declareProcedure } from '../../declaration';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { closingOptions, inLearnersMenu, treeOptions, tunable, whole } from '../common';

export const forestOptions = {
  trees: tunable('forest.trees', 1, 1000, whole),
  tried: tunable('tuned.tried', 1, 20_000, whole),
  smallestLeaf: treeOptions.smallestLeaf,
} as const;

export const forest = declareProcedure({
  ...inLearnersMenu,
  id: 'forest',
  place: 40,
  title: 'forest',
  methods: 'forest.methods',
  main: ['importance-chart'],
  options: { ...roleOptions, ...forestOptions, ...closingOptions },
  check: (options) => checkModellingOptions(options),
});
