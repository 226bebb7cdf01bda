import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Make the first table of a clinical or survey paper, which describes the cases of each group. For effect sizes and charts use {compare-groups} and {crosstabs}.',
    '用于制作临床或调查论文的第一张表，描述各组样本的基本特征。需要效应量和图形时请用{compare-groups}和{crosstabs}。',
  ],
  method: [
    'Text, labelled codes and variables with two values are counted, and tested by chi-square or Fisher’s exact test; ordinal ones by their ranks. A number that looks normal in every group gets its mean and Welch’s test, and any other its median and a rank test. The tests allow for several rows of one unit.',
    '文本、带值标签的编码和只有两个取值的变量列出例数，用卡方检验或 Fisher 精确检验，有序变量用秩检验。数值变量在各组均近似正态时列出平均值并用 Welch 检验，否则列出中位数并用秩检验。同一个体有多行数据时，检验会作相应处理。',
  ],
  reading: [
    'A p below the significance level points to a difference between the groups. The notes name each variable’s test and count its missing values.',
    'p 值小于显著性水平说明组间存在差异。表注说明各变量所用的检验及其缺失值个数。',
  ],
};
