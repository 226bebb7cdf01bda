import { COLUMN_TYPES } from '../../table/variable';
import type { Option } from '../declaration';
import { RECURRENT_CELLS, REGRESSORS } from '../learner-tags';
import { validationOptions } from '../modelling-options';

export const targetRole = {
  kind: 'variables',
  label: 'series.target',
  accepts: ['number'],
  min: 1,
  max: 1,
  fallback: 'targets',
} as const satisfies Option;

export const timeRole = {
  kind: 'variables',
  label: 'series.time',
  accepts: COLUMN_TYPES,
  min: 0,
  max: 4,
  fallback: 'time',
  needsOrder: true,
} as const satisfies Option;

export const byRole = {
  kind: 'variables',
  label: 'forecast.by',
  accepts: COLUMN_TYPES,
  min: 0,
  max: 5,
  fallback: 'unit',
} as const satisfies Option;

export const learnerOptions = {
  learner: {
    kind: 'choice',
    label: 'learner',
    step: 'method',
    values: [...REGRESSORS, ...RECURRENT_CELLS],
    default: 'network',
  },
  hidden: {
    kind: 'numbers',
    label: 'series.hidden',
    step: 'method',
    integer: true,
    min: 1,
    max: 256,
    maxCount: 3,
    default: null,
  },
  seed: { ...validationOptions.seed, step: 'method', advanced: true },
} as const satisfies Record<string, Option>;
