import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('', SPSS.regression('Linear › Next (blocks)', '线性 › 下一个（块）')),
];
