import { Y } from '../../../support/trial-settings';

export const trials = [{ ...Y, first: ['x1'], second: ['x2'] }];
