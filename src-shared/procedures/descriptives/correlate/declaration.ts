import { message } from '@shared/locales/text';
import { alpha, categories, independent, numericVariables, ONE_STEP, oneVariable } from '../../common-options';
import { declareProcedure } from '../../declaration';

export const correlate = declareProcedure({
  id: 'correlate',
  menu: 'descriptives',
  place: 60,
  title: 'correlate',
  methods: 'correlate.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    variables: numericVariables,
    target: { ...oneVariable, label: 'correlate.target', accepts: ['number'] },
    controls: { ...categories, label: 'correlate.controls', min: 0, max: 20 },
    method: { kind: 'choice', label: 'correlate.method', values: ['pearson', 'spearman'], default: 'pearson' },
    alpha,
    independent,
  },
  check: ({ variables, target }) => (variables.length + target.length < 2 ? message('correlate.needsTwo') : undefined),
});
