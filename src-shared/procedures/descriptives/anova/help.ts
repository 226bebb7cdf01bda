import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Find which treatments of an experiment differ, for one measured variable or many. It takes several factors, covariates, and subjects who were measured several times. For skewed data or ranks, use {compare-groups}.',
    '用于判断试验的哪些处理之间有差异，可同时分析多个指标，并可包含多个因素、协变量和重复测量。数据明显偏态或为等级资料时，请用{compare-groups}。',
  ],
  method: [
    'Sums of squares are of type III, as in SPSS. Post hoc tests compare the marginal means, in which the levels of the other factors count equally. Repeated measures may be one column for each occasion, or rows of the same unit, and are judged with the Greenhouse-Geisser correction. Where groups differ in size, an effect must also be significant without assuming equal variances.',
    '与 SPSS 一样采用 III 类平方和。事后检验比较的是边际平均值，即对其他因素的各水平等权平均。重复测量可以每次一列，也可以是同一个体的多行，以 Greenhouse-Geisser 校正结果为准。各组样本数不等时，效应还须在不假定等方差时显著。',
  ],
  reading: [
    'Two means that share a letter do not differ significantly, and the letter a goes to the highest. If an interaction is significant, read the simple effects and the interaction plot before the main effects. Partial η² says how large an effect is, where p says only whether it could be chance.',
    '含有相同字母的两个平均值差异不显著，字母 a 标在最大的平均值上。交互作用显著时，应先看简单效应和交互作用图，再看主效应。p 值只说明效应是否可能出于偶然，偏 η² 说明效应的大小。',
  ],
};
