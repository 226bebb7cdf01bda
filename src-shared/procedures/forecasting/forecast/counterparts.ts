import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('', SPSS.analyze('Forecasting', '时间序列预测')('Create Traditional Models', '创建传统模型'), {
    method: 'ets',
  }),
  counterpart('arima regARIMA', undefined, { method: 'arima' }),
  counterpart('narnet', undefined, { method: 'network' }),
];
