import { declareProcedure } from '../../declaration';
import { checkModellingOptions, roleOptions } from '../../modelling-options';
import { closingOptions, inLearnersMenu, treeOptions } from '../common';

export const tree = declareProcedure({
  ...inLearnersMenu,
  id: 'tree',
  place: 30,
  title: 'tree',
  methods: 'tree.methods',
  main: ['scores'],
  options: { ...roleOptions, ...treeOptions, ...closingOptions },
  check: (options) => checkModellingOptions(options),
});
