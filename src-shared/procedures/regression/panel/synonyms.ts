import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'panel data; xtreg; plm; Hausman test; heterogeneity analysis',
    '面板数据; 面板模型; 豪斯曼检验; 异质性分析; 基准回归',
  ),
  called('two-way fixed effects; TWFE; reghdfe', '双向固定效应; 双固定', { effects: 'two-way' }),
  called('fixed effects; within estimator', '固定效应', { effects: 'fixed' }),
  called('random effects', '随机效应', { effects: 'random' }),
];
