import { oneVariable } from '../common-options';
import { validationOptions } from '../modelling-options';

export const seed = { ...validationOptions.seed, step: undefined, advanced: true } as const;
export const marker = { ...oneVariable, label: 'factor.group' } as const;
export const incompleteRows = {
  kind: 'choice',
  label: 'stat.incomplete',
  values: ['listwise', 'mean'],
  synonyms: { impute: 'mean' },
  default: 'listwise',
} as const;
