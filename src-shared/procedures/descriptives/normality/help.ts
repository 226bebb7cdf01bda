import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Check that a variable is roughly bell-shaped before a t test or analysis of variance, split by the groups that you will compare. {compare-groups} makes this check by itself, and networks and trees do not need it.',
    '在 t 检验或方差分析之前，检查变量是否近似正态，应按待比较的组分别检验。{compare-groups}会自动完成这一步；神经网络和决策树不要求正态。',
  ],
  method: [
    'The Shapiro-Wilk test decides for 3 to 5,000 cases, and above that the Kolmogorov-Smirnov test with Lilliefors’s correction. A Q-Q plot sets the sorted values against those of a normal distribution.',
    '样本数为 3～5000 时以 Shapiro-Wilk 检验为准，更多时采用经 Lilliefors 校正的 Kolmogorov-Smirnov 检验。Q-Q 图将排序后的观测值与正态分布的期望值对照。',
  ],
  reading: [
    'A small p means not normal; a large p does not prove normality. Small samples hide real departures and large ones flag trivial ones, so look at the plot too: its points should lie near the line.',
    'p 值小说明不服从正态分布，但 p 值大并不能证明正态。小样本难以发现偏离，大样本又会检出无关紧要的偏离，因此还要看 Q-Q 图上的点是否靠近直线。',
  ],
};
