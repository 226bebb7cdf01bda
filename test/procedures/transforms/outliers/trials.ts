import { methods } from '../../../support/trial-settings';

export const trials = methods({ action: 'cap', limit: 1 }, 'sd', 'iqr');
