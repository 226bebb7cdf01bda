import { declareProcedure } from '../../declaration';
import { inTransformMenu, numericVariables, replace, withinGroups } from '../common';

export const outliers = declareProcedure({
  ...inTransformMenu,
  id: 'outliers',
  place: 70,
  title: 'outliers',
  methods: 'outliers.methods',
  weights: undefined,
  options: {
    variables: { ...numericVariables, fallback: 'measures' },
    by: withinGroups,
    method: { kind: 'choice', label: 'outliers.method', values: ['sd', 'iqr'], default: 'sd' },
    limit: { kind: 'number', label: 'outliers.limit', default: null, min: 0.5, max: 100 },
    action: {
      kind: 'choice',
      label: 'outliers.action',
      values: ['mark', 'blank', 'cap', 'deselect', 'delete'],
      default: 'mark',
    },
    replace: { ...replace, when: ({ action }) => action === 'blank' || action === 'cap' },
  },
});
