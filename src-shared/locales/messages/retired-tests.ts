import type { Messages } from '../text';

export const messages = {
  'crosstabs.sparse': [
    'Too many expected counts are small for the chi-square test to be trusted: {names}. Merge rare categories.',
    '以下变量期望频数过小的单元格太多，卡方检验不可靠：{names}。请合并样本很少的类别。',
  ],
  'compareGroups.chosen': [
    'Where no group departed from normality at the 0.05 level, Welch’s t test (two groups) or one-way analysis of variance (more) was used, and otherwise the Mann-Whitney or Kruskal-Wallis test.',
    '各组在 0.05 水平上均未偏离正态分布时，两组用韦尔奇 t 检验，多组用单因素方差分析；否则分别用曼-惠特尼检验和克鲁斯卡尔-沃利斯检验。',
  ],
} as const satisfies Messages;
