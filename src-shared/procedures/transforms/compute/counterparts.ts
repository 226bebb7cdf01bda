import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('', SPSS.transform('Compute Variable', '计算变量'))];
