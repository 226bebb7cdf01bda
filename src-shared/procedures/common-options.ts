import { COLUMN_TYPES } from '../table/variable';

export const ONE_STEP = { variables: 'step.variables' } as const;
export const TWO_STEPS = { ...ONE_STEP, options: 'step.method' } as const;

export const numericVariables = {
  kind: 'variables',
  label: 'role.variables',
  accepts: ['number'],
  min: 1,
  fallback: 'measures',
} as const;

/** Numeric variables that measure something: years, codes and targets are left out unless named. */
export const indicators = { ...numericVariables, fallback: 'inputs' } as const;

export const oneVariable = { kind: 'variables', accepts: COLUMN_TYPES, min: 0, max: 1 } as const;
export const splitBy = { kind: 'variables', label: 'stat.by', accepts: COLUMN_TYPES, min: 0, max: 3 } as const;
export const alpha = { kind: 'number', label: 'stat.alpha', min: 1e-12, max: 0.5, default: 0.05 } as const;
export const independent = { kind: 'boolean', label: 'stat.independent', default: false } as const;

export const categories = { kind: 'variables', label: 'role.variables', accepts: COLUMN_TYPES, min: 1 } as const;

export const MODEL_STEPS = { ...TWO_STEPS, validation: 'step.validation', output: 'step.output' } as const;

export const inOptionsStep = { step: 'options' } as const;

export const hidden = {
  kind: 'numbers',
  label: 'staged.hidden',
  integer: true,
  min: 1,
  max: 256,
  maxCount: 3,
} as const;

export const boundaries = {
  kind: 'dataset',
  label: 'map.boundaries',
  optional: 'map.boundaries.none',
  widget: 'boundaries',
} as const;
