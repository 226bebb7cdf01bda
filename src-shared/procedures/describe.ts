import { declareProcedure } from './declaration';
import { independent, numericVariables, splitBy } from './statistics/common';

export const describe = declareProcedure({
  id: 'describe',
  menu: 'descriptives',
  title: 'describe',
  methods: 'describe.methods',
  weights: 'applied',
  steps: { variables: 'step.variables' },
  options: {
    variables: numericVariables,
    by: splitBy,
    histograms: { kind: 'boolean', label: 'describe.histograms', default: true },
    independent,
  },
});
