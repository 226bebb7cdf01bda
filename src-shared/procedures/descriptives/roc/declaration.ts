import { independent, numericVariables, ONE_STEP, oneVariable } from '../../common-options';
import { declareProcedure } from '../../declaration';

export const roc = declareProcedure({
  id: 'roc',
  menu: 'descriptives',
  place: 70,
  title: 'rocAnalysis',
  methods: 'rocAnalysis.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    target: { ...oneVariable, label: 'rocAnalysis.target', min: 1, fallback: 'targets' },
    variables: numericVariables,
    positive: { kind: 'text', label: 'modelling.positive', default: '', eventOf: 'target' },
    independent,
  },
});
