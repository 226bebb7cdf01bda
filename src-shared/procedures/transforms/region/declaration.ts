import { declareProcedure } from '../../declaration';
import { inTransformMenu } from '../common';

export const region = declareProcedure({
  ...inTransformMenu,
  id: 'region',
  place: 75,
  title: 'region',
  methods: 'region.methods',
  options: {
    variables: {
      kind: 'variables',
      label: 'region.variables',
      accepts: ['text', 'number'],
      min: 1,
      max: 1,
      fallback: 'unit',
    },
    add: {
      kind: 'choices',
      label: 'region.add',
      values: [
        'code',
        'name',
        'full-name',
        'english',
        'province',
        'three-zones',
        'four-regions',
        'yangtze',
        'yellow-river',
      ],
      default: ['code'],
    },
  },
  check: ({ add }) => (add.length === 0 ? { key: 'region.nothingChosen' } : undefined),
});
