import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('groupsummary grpstats', SPSS.data('Aggregate', '汇总'))];
