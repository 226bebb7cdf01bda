import { declareProcedure } from '../../declaration';
import { anyVariables, inDataMenu, numericVariables, withinGroups } from '../common';

export const match = declareProcedure({
  ...inDataMenu,
  id: 'match',
  place: 50,
  weights: undefined,
  title: 'matching',
  methods: 'matching.methods',
  options: {
    group: { ...anyVariables, label: 'matching.group', max: 1 },
    size: { ...numericVariables, label: 'matching.size', max: 1 },
    by: { ...withinGroups, label: 'matching.by' },
    case: { kind: 'text', label: 'matching.case', default: '', eventOf: 'group' },
    ratio: { kind: 'number', label: 'matching.ratio', default: 1, min: 1, max: 50, integer: true },
    tolerance: { kind: 'number', label: 'matching.tolerance', default: null, min: 0 },
    action: { kind: 'choice', label: 'matching.action', values: ['copy', 'deselect', 'mark'], default: 'copy' },
  },
});
