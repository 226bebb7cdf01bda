import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('', SPSS.analyze('Multiple Response', '多重响应')('Frequencies', '频率')),
  counterpart('', SPSS.analyze('Multiple Response', '多重响应')('Crosstabs', '交叉表')),
];
