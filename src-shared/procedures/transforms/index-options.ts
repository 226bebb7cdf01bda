// What the transforms of price and volume indices share.
import { COLUMN_TYPES } from '../../table/variable';
import { MOST_KEYS } from '../../structure/structure';
import { withinGroups } from './common';

export const INDEX_FORMS = ['fixed', 'previous', 'growth'] as const;
export type IndexForm = (typeof INDEX_FORMS)[number];

export const overTime = {
  time: { kind: 'variables', label: 'indices.time', accepts: COLUMN_TYPES, min: 1, max: MOST_KEYS, fallback: 'time' },
  by: withinGroups,
} as const;

export const indexForm = {
  kind: 'choice',
  label: 'indices.form',
  values: ['auto', ...INDEX_FORMS],
  default: 'auto',
} as const;

export const basePeriod = { kind: 'text', label: 'indices.base', default: '' } as const;
