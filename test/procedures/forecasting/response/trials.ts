import { Y } from '../../../support/trial-settings';

export const trials = [{ ...Y, rainfall: ['x1'], inputs: ['x2'] }];
