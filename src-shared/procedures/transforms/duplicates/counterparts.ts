import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('unique', SPSS.data('Identify Duplicate Cases', '标识重复个案')),
];
