import { methods } from '../../../support/trial-settings';

export const trials = [
  ...methods({ variables: ['gaps'] }, 'mean', 'median', 'interpolate'),
  ...methods({ variables: ['gaps'], inputs: ['x1', 'x2'] }, 'regression', 'neighbours'),
];
