import { declareProcedure } from '../../declaration';
import { inDataMenu, otherDataset } from '../common';

export const append = declareProcedure({
  ...inDataMenu,
  id: 'append',
  place: 110,
  title: 'append',
  methods: 'append.methods',
  options: {
    with: otherDataset,
    source: { kind: 'boolean', label: 'append.source', default: false },
  },
});
