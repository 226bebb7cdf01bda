import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Ask whether two categorical variables are related, such as treatment and outcome. A row may be one case, or a count that is set as the weight. For a numeric variable against groups use {compare-groups}.',
    '用于判断两个分类变量是否有关联，如疗法与结局。每行可以是一个样本，也可以是设为权重的汇总频数。比较各组的数值变量请用{compare-groups}。',
  ],
  method: [
    'Pearson’s chi-square compares each count with the one expected if the variables were independent. Where many expected counts are below 5, Fisher’s exact test decides instead. Where a unit has several rows, the chi-square is corrected for that.',
    '用 Pearson 卡方比较各单元格的实际频数与两变量独立时的期望频数。期望频数小于 5 的单元格较多时，改以 Fisher 精确检验为准；同一个体有多行数据时，对卡方作相应校正。',
  ],
  reading: [
    'A p below the significance level points to a relation; Cramér’s V gives its strength from 0 to 1, and the percentages its direction.',
    'p 值小于显著性水平说明两者有关联；Cramér V（0～1）表示关联强度，百分比显示关联方向。',
  ],
};
