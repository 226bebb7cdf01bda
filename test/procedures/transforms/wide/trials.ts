import { X1 } from '../../../support/trial-settings';

export const trials = [{ by: ['year'], names: ['site'], ...X1 }];
