import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'See which numeric variables rise and fall together. Choose Spearman’s coefficient for ranks, outliers or a curved trend. To weigh several influences at once use {linear}, and to condense many related variables use {factor}.',
    '用于查看哪些数值变量同增同减。等级数据、有异常值或呈曲线趋势时选 Spearman 系数。同时衡量多个因素的影响请用{linear}；浓缩众多相关变量请用{factor}。',
  ],
  method: [
    'Pearson’s r measures a straight-line relation, and Spearman’s is the same on ranks. Each pair uses the rows that have both values, and is tested two-sided. With controls, each variable is first regressed on them, on the rows that have every variable, and what is left is correlated. Series that both trend are tested net of the trend, and a panel’s errors are clustered by unit.',
    'Pearson 系数衡量线性关系，Spearman 系数是对秩次计算的同一指标。每对变量使用两者均不缺失的行，作双侧检验。指定控制变量时，先在各变量均不缺失的行上对其回归，再计算残差的相关。两个序列均有趋势时，剔除趋势后再检验；面板数据的标准误差按个体聚类。',
  ],
  reading: [
    'r runs from −1 to 1, and 0 means no steady trend, though a U shape is still possible. Correlation is not cause. Any two series that grow over the years have a large r, so go by the significance, which is net of the trend.',
    'r 介于 −1 和 1 之间，0 表示没有单向趋势，但仍可能存在 U 形关系。相关不等于因果。任意两个逐年增长的序列 r 都很大，应以剔除趋势后的显著性为准。',
  ],
};
