import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('pivot', SPSS.analyze('Tables', '表')('Custom Tables', '定制表')),
];
