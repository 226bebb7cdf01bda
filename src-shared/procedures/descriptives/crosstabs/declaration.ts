import { message } from '@shared/locales/text';
import { alpha, categories, independent, ONE_STEP, oneVariable } from '../../common-options';
import { declareProcedure } from '../../declaration';

export const crosstabs = declareProcedure({
  id: 'crosstabs',
  menu: 'descriptives',
  place: 30,
  title: 'crosstabs',
  methods: 'crosstabs.methods',
  weights: 'applied',
  steps: ONE_STEP,
  options: {
    variables: { ...categories, label: 'crosstabs.rows', max: 100, fallback: 'counted' },
    group: { ...oneVariable, label: 'crosstabs.columns' },
    cells: {
      kind: 'choices',
      label: 'crosstabs.cells',
      values: ['expected', 'row', 'column', 'total'],
      default: ['row'],
    },
    alpha,
    independent,
  },
  check: ({ variables, group }) =>
    group.length === 0 && variables.length !== 2 ? message('crosstabs.needsColumns') : undefined,
});
