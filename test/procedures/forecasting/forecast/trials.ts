import { Y } from '../../../support/trial-settings';

export const trials = [Y];
