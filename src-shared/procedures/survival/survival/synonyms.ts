import { called } from '@shared/help/synonym';

export const synonyms = [
  called('time to event; censored data; prognosis', '预后分析; 删失数据; 生存时间'),
  called(
    'survival curve; Kaplan-Meier; KM; log-rank test; life table',
    '生存曲线; 生存率; K-M曲线; 乘积极限法; log-rank检验; 对数秩检验; 寿命表',
    { method: 'km' },
  ),
  called('Cox regression; proportional hazards; hazard ratio', 'Cox回归; Cox模型; 比例风险模型; 风险比', {
    method: 'cox',
  }),
  called('Weibull regression', 'Weibull回归; 威布尔; 韦布尔', { method: 'weibull' }),
];
