import { KIND } from '../../../support/trial-settings';

export const trials = [KIND];
