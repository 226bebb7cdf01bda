import { methods, Y } from '../../../support/trial-settings';

export const trials = [
  ...methods(Y, 'enter', 'stepwise'),
  { ...Y, terms: ['x1*x2, x1^2, ln(x3), x2*site'] },
  { ...Y, penalty: 'lasso' },
];
