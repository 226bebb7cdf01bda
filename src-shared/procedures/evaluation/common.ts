import { MOST_KEYS } from '../../structure/structure';
import { oneVariable } from '../common-options';

export const numeric = { kind: 'variables', accepts: ['number'], min: 0 } as const;
export const time = { ...oneVariable, label: 'composite.time', max: MOST_KEYS, fallback: 'time' } as const;
export const unit = { ...oneVariable, max: MOST_KEYS, fallback: 'unit' } as const;

/** The roles of a procedure that goes period by period. */
export const regionAndTime = {
  by: { ...unit, label: 'regional.by' },
  time: { ...time, label: 'regional.time' },
} as const;
