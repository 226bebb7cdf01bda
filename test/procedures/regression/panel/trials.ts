import { Y } from '../../../support/trial-settings';

const PANEL = { ...Y, by: ['firm'], time: ['wave'] };

export const trials = [PANEL, { ...PANEL, target: ['gaps'], effects: 'random', logs: ['x1'], group: ['kind'] }];
