import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('fillmissing', SPSS.transform('Replace Missing Values', '替换缺失值')),
];
