import { KIND, methods, Y } from '../../../support/trial-settings';

export const trials = [...methods(Y, 'genetic', 'newton'), ...methods(KIND, 'rough-set')];
