import { alpha, independent, numericVariables, ONE_STEP, splitBy } from '../../common-options';
import { declareProcedure } from '../../declaration';

export const normality = declareProcedure({
  id: 'normality',
  menu: 'descriptives',
  place: 40,
  title: 'normality',
  methods: 'normality.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: { variables: numericVariables, by: splitBy, alpha, independent },
});
