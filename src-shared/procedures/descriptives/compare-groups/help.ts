import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Find which numeric variables differ between two or more groups, or between paired measurements such as before and after. For a categorical outcome use {crosstabs}, and to allow for other variables use {linear}.',
    '用于找出哪些数值变量在两组或多组之间、或在前后配对测量之间有差异。结果为分类变量时请用{crosstabs}；需要控制其他变量时请用{linear}。',
  ],
  method: [
    'Unless you choose a test, a variable gets Welch’s t test or analysis of variance if no group departs from normality, and otherwise a rank test, which is exact in small samples. None assumes equal variances, and they allow for several rows of one unit and for a trend. The paired t, Wilcoxon and McNemar tests take variables two by two, and Friedman’s takes them all; or they match rows by a pair number. Tests are two-sided.',
    '未指定检验方法时，若各组均未偏离正态，用 Welch t 检验或方差分析，否则用秩检验（小样本时为精确检验）。各检验均不假定等方差，并考虑同一个体的多行数据和时间趋势。配对 t 检验、Wilcoxon 和 McNemar 检验按顺序两两取变量，Friedman 检验取全部变量；也可按配对编号匹配各行。均为双侧检验。',
  ],
  reading: [
    'p says whether a difference could be chance; the effect size and box plots say whether it is large enough to matter. With three groups or more, Dunn’s test says which pairs of ranks differ, and {anova} which pairs of means. Of many variables about one in twenty is significant by chance, so allow for many tests.',
    'p 值说明差异是否可能出于偶然，效应量和箱线图说明差异是否大到有实际意义。三组及以上时，秩的两两比较见 Dunn 检验，平均值的两两比较请用{anova}。变量很多时，约每二十个就有一个会偶然显著，应做多重比较校正。',
  ],
};
