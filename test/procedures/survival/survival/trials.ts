import { methods } from '../../../support/trial-settings';

export const trials = methods({ time: ['y'], event: ['died'] }, 'auto', 'km', 'cox', 'weibull', 'faraggi-simon');
