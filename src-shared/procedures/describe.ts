import { declareProcedure } from './declaration';
import { splitBy } from './statistics/common';

export const describe = declareProcedure({
  id: 'describe',
  menu: 'descriptives',
  title: 'describe',
  methods: 'describe.methods',
  steps: { variables: 'step.variables' },
  options: {
    variables: { kind: 'variables', label: 'role.variables', accepts: ['number'], min: 1, fallback: 'all' },
    by: splitBy,
    histograms: { kind: 'boolean', label: 'describe.histograms', default: true },
  },
});
