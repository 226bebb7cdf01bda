import { declareProcedure } from '../../declaration';
import { covariates, equationOptions, ofEquations, target } from '../equation-options';

export const BLOCKS = ['first', 'second', 'third', 'fourth'] as const;

export const blockwise = declareProcedure({
  ...ofEquations,
  id: 'blockwise',
  place: 22,
  title: 'blockwise',
  methods: 'blockwise.methods',
  options: {
    target,
    first: { ...covariates, label: 'blockwise.first', min: 1 },
    second: { ...covariates, label: 'blockwise.second', min: 1 },
    third: { ...covariates, label: 'blockwise.third' },
    fourth: { ...covariates, label: 'blockwise.fourth' },
    ...equationOptions,
  },
});
