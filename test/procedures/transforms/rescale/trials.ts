import { methods, X1 } from '../../../support/trial-settings';

export const trials = methods(X1, 'z', 'range', 'robust', 'centre', 'max', 'mean', 'first', 'decimal');
