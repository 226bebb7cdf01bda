import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('stack', SPSS.data('Restructure (variables into cases)', '重构（变量转为个案）')),
];
