import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Make the table that goes into a report: regions by years, indicators by region, or the dataset as it is. Drag variables to Rows and Columns and watch the preview. To test whether two categories are related use {crosstabs}, and to go on analysing the sums use {aggregate}.',
    '用于制作报告中的统计表，如分地区分年份的表、分地区的指标表，或原样列出数据集。将变量拖入“行”“列”即可预览。检验两个分类变量是否有关联请用{crosstabs}；汇总后还要继续分析请用{aggregate}。',
  ],
  method: [
    'Each cell summarises the cases of its row and column, with their weights. Rows marked as totals enter no figure. Unless you choose a statistic, amounts are summed, and variables whose unit or name shows a rate, price or average are averaged. Growth compares a period with the one before it in the dataset’s time, and is left out after a gap.',
    '每个单元格按权重汇总所在行、列的样本，标为合计的行不参与计算。未指定统计量时，总量指标求和，单位或名称表明为比率、价格或平均数的变量求平均值。增长率按数据集的时间与上一期对比，上一期缺失则不计算。',
  ],
  reading: [
    'A dash means that there is no figure. The notes give the unit, and the statistic wherever a cell stands for several cases.',
    '“—”表示没有数据。表注给出单位；单元格汇总了多个样本时，还注明所用的统计量。',
  ],
};
