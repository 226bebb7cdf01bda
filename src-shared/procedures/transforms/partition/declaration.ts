import { message } from '@shared/locales/text';
import { declareProcedure } from '../../declaration';
import { inDataMenu, withinGroups } from '../common';

export const partition = declareProcedure({
  ...inDataMenu,
  id: 'partition',
  place: 40,
  weights: undefined,
  title: 'randomPartition',
  methods: 'randomPartition.methods',
  options: {
    by: { ...withinGroups, label: 'randomPartition.by' },
    group: { ...withinGroups, label: 'randomPartition.group', fallback: 'unit' },
    shares: { kind: 'numbers', label: 'randomPartition.shares', default: [70, 15, 15], maxCount: 3, min: 0, max: 1e9 },
    seed: { kind: 'number', label: 'randomPartition.seed', default: 1, min: 0, max: 2 ** 31 - 1, integer: true },
  },
  check: ({ shares }) => (shares.length < 2 || shares[0] === 0 ? message('randomPartition.badShares') : undefined),
});
