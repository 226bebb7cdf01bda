import { KIND } from '../../../support/trial-settings';

export const trials = [KIND, { ...KIND, link: 'probit' }, { ...KIND, ordinal: true }];
