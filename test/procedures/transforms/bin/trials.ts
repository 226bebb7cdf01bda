import { methods, X1 } from '../../../support/trial-settings';

export const trials = methods(X1, 'width', 'count', 'round');
