import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('fitctree fitrtree', SPSS.classify('Tree', '决策树'))];
