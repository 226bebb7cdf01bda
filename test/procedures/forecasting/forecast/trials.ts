import { Y } from '../../../support/trial-settings';

export const trials = [
  Y,
  { ...Y, method: 'arima', inputs: ['x1'], compare: ['gm1n', 'dgm11', 'verhulst', 'grey-markov'] },
];
