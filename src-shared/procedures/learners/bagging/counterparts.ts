import { counterpart, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('fitcensemble')];
