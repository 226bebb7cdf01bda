import { declareProcedure } from '../../declaration';
import { anyVariables, inDataMenu, withinGroups } from '../common';

export const long = declareProcedure({
  ...inDataMenu,
  id: 'long',
  place: 80,
  title: 'toLong',
  methods: 'toLong.methods',
  options: {
    variables: { ...anyVariables, label: 'toLong.variables', min: 0 },
    by: { ...withinGroups, label: 'toLong.by' },
    namesTo: { kind: 'text', label: 'toLong.namesTo', default: 'variable', required: true },
    valuesTo: { kind: 'text', label: 'toLong.valuesTo', default: 'value', required: true },
  },
});
