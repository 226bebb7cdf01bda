import { declareProcedure } from '../../declaration';
import { anyVariables, inDataMenu } from '../common';

export const duplicates = declareProcedure({
  ...inDataMenu,
  id: 'duplicates',
  place: 30,
  title: 'duplicates',
  methods: 'duplicates.methods',
  options: {
    variables: { ...anyVariables, label: 'duplicates.variables', fallback: 'all' },
    keep: { kind: 'choice', label: 'duplicates.keep', values: ['first', 'last'], default: 'first' },
    action: { kind: 'choice', label: 'duplicates.action', values: ['mark', 'deselect', 'delete'], default: 'mark' },
  },
});
