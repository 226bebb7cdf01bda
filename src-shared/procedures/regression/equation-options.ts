import { COLUMN_TYPES } from '../../table/variable';
import { independent, inOptionsStep, oneVariable, TWO_STEPS } from '../common-options';
import type { OptionValues } from '../declaration';

/** For the procedures that fit several least-squares equations to the same cases. */
export const ofEquations = { menu: 'regression', weights: 'applied', steps: TWO_STEPS } as const;

export const target = { ...oneVariable, min: 1, label: 'equations.target', accepts: ['number'] } as const;
export const predictor = { ...oneVariable, min: 1, label: 'equations.predictor' } as const;
export const covariates = {
  kind: 'variables',
  label: 'equations.covariates',
  accepts: COLUMN_TYPES,
  min: 0,
  max: 50,
} as const;

export const equationOptions = {
  standardise: { ...inOptionsStep, kind: 'boolean', label: 'equations.standardise', default: false },
  errors: {
    ...inOptionsStep,
    kind: 'choice',
    label: 'equations.errors',
    values: ['auto', 'classical', 'robust'],
    default: 'auto',
  },
  effects: {
    ...inOptionsStep,
    kind: 'choice',
    label: 'equations.effects',
    values: ['periods', 'two-way', 'none'],
    default: 'periods',
  },
  independent: { ...inOptionsStep, ...independent, advanced: true },
} as const;

export type EquationOptions = OptionValues<typeof equationOptions>;
