import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('autocorr parcorr lbqtest', SPSS.analyze('Forecasting', '时间序列预测')('Autocorrelations', '自相关')),
  counterpart('adftest kpsstest egcitest gctest'),
];
