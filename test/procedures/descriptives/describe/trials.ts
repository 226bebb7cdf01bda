import { X1 } from '../../../support/trial-settings';

export const trials = [{}, { ...X1, by: ['site'] }];
