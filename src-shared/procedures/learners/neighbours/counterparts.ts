import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('fitcknn', SPSS.classify('Nearest Neighbor', '最近邻元素'))];
