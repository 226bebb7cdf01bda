import type { Messages } from '@shared/locales/text';

/** What follows a test: how large the difference is, and between which groups it lies. */
export const sizeMessages = {
  'compareGroups.sizes': ['Effect sizes', '效应量'],
  'compareGroups.size': ['Measure', '效应量'],
  'compareGroups.estimate': ['Estimate', '估计值'],
  'compareGroups.size.cohenD': ['Cohen’s d', 'Cohen’s d'],
  'compareGroups.size.etaSquared': ['η²', 'η²'],
  'compareGroups.size.epsilonSquared': ['ε²', 'ε²'],
  'compareGroups.size.kendallW': ['Kendall’s W', 'Kendall’s W'],
  'compareGroups.size.rankBiserial': ['rank-biserial r', '秩二列相关 r'],
  'compareGroups.size.shareDifference': ['Difference of shares (second − first)', '比例之差（后者 − 前者）'],
  'compareGroups.withSize': ['{statistic}, {name} = {value}', '{statistic}，{name} = {value}'],
  'compareGroups.explainedNote': [
    'Intervals of a share of variance come from the noncentral F distribution, and are approximate for ranks or unequal variances.',
    '方差解释比例的置信区间按非中心 F 分布计算；用于秩或方差不齐时为近似值。',
  ],
  'compareGroups.dunn': ['Pairwise comparisons (Dunn’s test)', '两两比较（Dunn 检验）'],
  'compareGroups.rankDifference': ['Difference of mean ranks', '秩平均值之差'],
  'compareGroups.dunnUsed': [
    'Mean ranks were compared in pairs by Dunn’s test, with Bonferroni’s adjustment.',
    '秩平均值的两两比较采用 Bonferroni 校正的 Dunn 检验。',
  ],
  'compareGroups.pairs.untested': ['Pairwise differences were not tested.', '未作两两比较。'],
  'compareGroups.pairs.none': [
    'No single pair differed significantly after adjustment.',
    '经校正后，任意两者之间的差异均不显著。',
  ],
  'compareGroups.pairs.some': [
    'The pairs that differed significantly after adjustment were {differing}.',
    '经校正后差异显著的有：{differing}。',
  ],
  'compareGroups.pairs.many': [
    'Several pairs differed significantly after adjustment.',
    '经校正后，有多对之间的差异显著。',
  ],
} as const satisfies Messages;
