import { independent, numericVariables, splitBy } from '../../common-options';
import { declareProcedure } from '../../declaration';

export const describe = declareProcedure({
  id: 'describe',
  menu: 'descriptives',
  place: 10,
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
