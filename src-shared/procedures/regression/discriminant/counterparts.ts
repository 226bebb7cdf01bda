import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('fitcdiscr classify', SPSS.classify('Discriminant', '判别式'))];
