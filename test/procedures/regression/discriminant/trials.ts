import { KIND, methods } from '../../../support/trial-settings';

export const trials = methods(KIND, 'fisher', 'stepwise', 'single');
