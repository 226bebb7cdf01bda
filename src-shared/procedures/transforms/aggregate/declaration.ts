import { declareProcedure } from '../../declaration';
import { inDataMenu, numericVariables, withinGroups } from '../common';

export const aggregate = declareProcedure({
  ...inDataMenu,
  readsAllColumns: false,
  weights: 'applied',
  id: 'aggregate',
  place: 60,
  title: 'aggregate',
  methods: 'aggregate.methods',
  options: {
    by: { ...withinGroups, label: 'aggregate.by' },
    variables: { ...numericVariables, min: 0, fallback: 'measures' },
    statistics: {
      kind: 'choices',
      label: 'aggregate.statistics',
      values: ['mean', 'sum', 'median', 'sd', 'min', 'max', 'count', 'first', 'last'],
      default: ['mean'],
    },
    period: {
      kind: 'choice',
      label: 'aggregate.period',
      values: ['same', 'year', 'quarter', 'month', 'day'],
      default: 'same',
    },
  },
});
