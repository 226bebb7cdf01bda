import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('', SPSS.transform('Recode into Different Variables', '重新编码为不同变量')),
];
