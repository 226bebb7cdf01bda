import { MOST_KEYS } from '@shared/structure/structure';
import { COLUMN_TYPES } from '@shared/table/variable';
import { declareProcedure } from '../../declaration';
import { anyVariables, inTransformMenu, replace, withinGroups } from '../common';

export const impute = declareProcedure({
  ...inTransformMenu,
  id: 'impute',
  place: 60,
  title: 'impute',
  methods: 'impute.methods',
  needsWeights: ({ method }) => method !== 'interpolate',
  options: {
    variables: { ...anyVariables, accepts: ['number', 'text'], min: 0, label: 'impute.variables' },
    by: withinGroups,
    method: {
      kind: 'choice',
      label: 'impute.method',
      values: ['mean', 'median', 'mode', 'interpolate', 'regression', 'neighbours'],
      default: 'mean',
    },
    time: {
      kind: 'variables',
      label: 'impute.time',
      accepts: COLUMN_TYPES,
      min: 0,
      max: MOST_KEYS,
      fallback: 'time',
      needsOrder: true,
      when: ({ method }) => method === 'interpolate',
    },
    inputs: {
      kind: 'variables',
      label: 'impute.inputs',
      accepts: ['number', 'date'],
      min: 0,
      max: 100,
      shared: true,
      when: ({ method }) => method === 'regression' || method === 'neighbours',
    },
    neighbours: {
      kind: 'number',
      label: 'impute.neighbours',
      default: 5,
      min: 1,
      max: 100,
      integer: true,
      when: ({ method }) => method === 'neighbours',
    },
    replace,
  },
});
