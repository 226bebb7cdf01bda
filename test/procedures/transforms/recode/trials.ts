import { X1 } from '../../../support/trial-settings';

export const trials = [{ ...X1, rules: '>= 0 -> 1; else -> 0' }];
