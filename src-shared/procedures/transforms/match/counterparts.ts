import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('', SPSS.data('Case Control Matching', '个案控制匹配'))];
