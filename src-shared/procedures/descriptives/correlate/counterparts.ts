import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('corr corrcoef', SPSS.analyze('Correlate', '相关')('Bivariate', '双变量')),
  counterpart('partialcorr', SPSS.analyze('Correlate', '相关')('Partial', '偏相关')),
];
