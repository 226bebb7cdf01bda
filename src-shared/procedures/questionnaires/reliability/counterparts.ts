import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('', SPSS.analyze('Scale', '标度')('Reliability Analysis', '可靠性分析')),
];
