import type { Messages } from '../text';

export const messages = {
  'classical.crowded': [
    'There are too few rows to fit every input, so inputs were chosen stepwise. Trust the held-out scores rather than the p values.',
    '行数太少，无法同时拟合全部自变量，已改用逐步法选择。请以留出样本上的得分为准，不要依据 p 值。',
  ],
  'logistic.quasiSeparation': [
    'Quasi-complete separation: {names} {names|predicts|predict} some cases without error, so no maximum-likelihood coefficients exist. Those shown are penalised, and have no tests.',
    '拟完全分离：{names} 可以毫无误差地判别部分样本，极大似然估计不存在。所列系数经过惩罚收缩，不提供检验。',
  ],
} as const satisfies Messages;
