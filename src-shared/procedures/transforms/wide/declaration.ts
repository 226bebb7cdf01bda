import { declareProcedure } from '../../declaration';
import { anyVariables, inDataMenu } from '../common';

export const wide = declareProcedure({
  ...inDataMenu,
  readsAllColumns: false,
  id: 'wide',
  place: 90,
  title: 'toWide',
  methods: 'toWide.methods',
  options: {
    by: { ...anyVariables, label: 'toWide.by' },
    names: { ...anyVariables, label: 'toWide.names', max: 1 },
    variables: { ...anyVariables, label: 'toWide.variables', fallback: 'all' },
  },
});
