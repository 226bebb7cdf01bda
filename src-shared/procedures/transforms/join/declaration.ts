import { declareProcedure } from '../../declaration';
import { anyVariables, inDataMenu, otherDataset } from '../common';

export const join = declareProcedure({
  ...inDataMenu,
  id: 'join',
  place: 100,
  title: 'join',
  methods: 'join.methods',
  options: {
    by: { ...anyVariables, label: 'join.by', fallback: 'keys' },
    with: otherDataset,
    otherKeys: { kind: 'text', label: 'join.otherKeys', default: '' },
    keep: { kind: 'choice', label: 'join.keep', values: ['left', 'inner', 'full'], default: 'left' },
    multiple: { kind: 'boolean', label: 'join.multiple', default: false, advanced: true },
  },
});
