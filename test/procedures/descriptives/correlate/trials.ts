import { methods } from '../../../support/trial-settings';

export const trials = methods({}, 'pearson', 'spearman');
