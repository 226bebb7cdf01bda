import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Take a first look at numeric variables, or make the summary table of a paper, for all rows or for each group. For categories use {frequencies}, and to test a difference between groups use {compare-groups}.',
    '用于初步了解数值变量，或制作论文中的描述统计表，可整体计算，也可分组计算。分类变量请用{frequencies}；检验组间差异请用{compare-groups}。',
  ],
  method: [
    'Each variable uses all its non-missing values. The standard deviation divides by n − 1, percentiles are weighted averages at (n + 1)p, and kurtosis is 0 for a normal distribution. Where a unit has several rows, the mean’s standard error is clustered by it.',
    '每个变量使用其全部非缺失值。标准差以 n − 1 为分母，百分位数按 (n + 1)p 位置加权平均，正态分布的峰度为 0。同一个体有多行数据时，平均值的标准误差按个体聚类。',
  ],
  reading: [
    'Check N, the minimum and the maximum first: they reveal gaps and typing errors. If the histogram is lopsided, or the mean is far from the median, report the median and quartiles instead of the mean and standard deviation.',
    '先看样本数、最小值和最大值，缺失和录入错误往往由此暴露。若直方图明显偏斜，或均值与中位数相差较大，宜报告中位数和四分位数，而不是均值和标准差。',
  ],
};
