import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('unstack', SPSS.data('Restructure (cases into variables)', '重构（个案转为变量）')),
];
