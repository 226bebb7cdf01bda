import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('lillietest qqplot', SPSS.descriptive('Explore', '探索'))];
