import { KIND } from '../../../support/trial-settings';

export const trials = [{ ...KIND, inputs: ['picture'], epochs: 2 }];
