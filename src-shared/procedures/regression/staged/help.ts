import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Combine up to three groups of inputs, such as a firm’s ratios two and three years before distress. With one group, {logistic} or {network} is simpler.',
    '用于组合至多三组自变量，如企业陷入困境前两年和前三年的财务比率。只有一组时，用{logistic}或{network}更简单。',
  ],
  method: [
    'Each group is screened by rank tests, optionally condensed into factors, and given its own regression or network. Weights that sum to 1 are searched on their out-of-fold outputs, which then train a BP network. Every step is repeated inside each validation fold.',
    '每组变量先经秩检验筛选，可再提取因子，然后各建一个回归或网络模型。在它们的折外输出上搜索总和为 1 的权重，再训练 BP 网络。所有步骤都在每一折内重做。',
  ],
  reading: [
    'The comparison table scores each single model, their weighted average and the staged network on the same rows. The weights show which group carries the information. If one model alone does as well, use it.',
    '比较表在相同样本上给出各单一模型、加权平均和组合网络的得分。权重显示哪组变量信息最多。若某个单一模型同样好，用它即可。',
  ],
};
