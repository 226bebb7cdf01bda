import type { Topics } from './topic';

export const descriptives: Topics = {
  describe: {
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
  },
  frequencies: {
    use: [
      'Count the values of categories, grades or questionnaire answers. For a measurement with many different values use {describe}, or {bin} it first. For two variables together use {crosstabs}.',
      '用于统计类别、等级或问卷选项各出现多少次。取值很多的连续变量请用{describe}，或先{bin}；同时考察两个变量请用{crosstabs}。',
    ],
    method: [
      'Each different value is counted, and listed by value or commonest first. The percent is of all rows, and the valid percent of those that are not missing.',
      '对每个不同的取值计数，按取值或按频数排列。百分比以全部行为分母，有效百分比不含缺失值。',
    ],
    reading: [
      'Report the valid percent if there are missing values. Two spellings of one category appear as two rows, and very rare categories weaken later tests: merge either with {recode}.',
      '有缺失值时应报告有效百分比。同一类别的不同写法会各占一行，过于稀少的类别会影响后续检验，均可用{recode}合并。',
    ],
  },
  crosstabs: {
    use: [
      'Ask whether two categorical variables are related, such as treatment and outcome. A row may be one case, or a count that is set as the weight. For a numeric variable against groups use {compare-groups}.',
      '用于判断两个分类变量是否有关联，如疗法与结局。每行可以是一个样本，也可以是设为权重的汇总频数。比较各组的数值变量请用{compare-groups}。',
    ],
    method: [
      'Pearson’s chi-square compares each count with the one expected if the variables were independent. Where many expected counts are below 5, Fisher’s exact test decides instead. Where a unit has several rows, the chi-square is corrected for that.',
      '用皮尔逊卡方比较各单元格的实际频数与两变量独立时的期望频数。期望频数小于 5 的单元格较多时，改以费希尔精确检验为准；同一个体有多行数据时，对卡方作相应校正。',
    ],
    reading: [
      'A p below the significance level points to a relation; Cramér’s V gives its strength from 0 to 1, and the percentages its direction.',
      'p 值小于显著性水平说明两者有关联；克莱姆 V（0～1）表示关联强度，百分比显示关联方向。',
    ],
  },
  normality: {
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
  },
  'compare-groups': {
    use: [
      'Find which numeric variables differ between two or more groups, or between paired measurements such as before and after. For a categorical outcome use {crosstabs}, and to allow for other variables use {linear}.',
      '用于找出哪些数值变量在两组或多组之间、或在前后配对测量之间有差异。结果为分类变量时请用{crosstabs}；需要控制其他变量时请用{linear}。',
    ],
    method: [
      'Unless you choose a test, a variable gets Welch’s t test or analysis of variance if no group departs from normality, and otherwise a rank test, which is exact in small samples. None assumes equal variances, and they allow for several rows of one unit and for a trend. The paired test takes variables two by two, each in one pair only, or pairs rows by a pair number. Tests are two-sided.',
      '未指定检验方法时，若各组均未偏离正态，用韦尔奇 t 检验或方差分析，否则用秩检验（小样本时为精确检验）。各检验均不假定等方差，并考虑同一个体的多行数据和时间趋势。配对检验按顺序两两取变量（每个变量只用一次），或按配对编号匹配各行。均为双侧检验。',
    ],
    reading: [
      'p says whether a difference could be chance; the group means and box plots say whether it is large enough to matter. With three groups or more, p does not say which pair differs. Of many variables about one in twenty is significant by chance, so allow for many tests.',
      'p 值说明差异是否可能出于偶然，各组均值和箱线图说明差异是否大到有实际意义。三组及以上时，p 值不指明是哪两组不同。变量很多时，约每二十个就有一个会偶然显著，应做多重比较校正。',
    ],
  },
  correlate: {
    use: [
      'See which numeric variables rise and fall together. Choose Spearman’s coefficient for ranks, outliers or a curved trend. To weigh several influences at once use {linear}, and to condense many related variables use {factor}.',
      '用于查看哪些数值变量同增同减。等级数据、有异常值或呈曲线趋势时选斯皮尔曼系数。同时衡量多个因素的影响请用{linear}；浓缩众多相关变量请用{factor}。',
    ],
    method: [
      'Pearson’s r measures a straight-line relation, and Spearman’s is the same on ranks. Each pair uses the rows that have both values, and is tested two-sided. Series that both trend are tested net of the trend, and a panel’s errors are clustered by unit.',
      '皮尔逊系数衡量线性关系，斯皮尔曼系数是对秩次计算的同一指标。每对变量使用两者均不缺失的行，作双侧检验。两个序列均有趋势时，剔除趋势后再检验；面板数据的标准误差按个体聚类。',
    ],
    reading: [
      'r runs from −1 to 1, and 0 means no steady trend, though a U shape is still possible. Correlation is not cause. Any two series that grow over the years have a large r, so go by the significance, which is net of the trend.',
      'r 介于 −1 和 1 之间，0 表示没有单向趋势，但仍可能存在 U 形关系。相关不等于因果。任意两个逐年增长的序列 r 都很大，应以剔除趋势后的显著性为准。',
    ],
  },
  roc: {
    use: [
      'Judge how well one measurement or score separates two classes, and choose its cut-off. To combine several measurements use {logistic} or {network}, which draw their own ROC curves.',
      '用于评价单个指标或评分区分两类的能力，并选定截断值。联合多个指标请用{logistic}或{network}，其结果自带 ROC 曲线。',
    ],
    method: [
      'Every possible cut-off gives a sensitivity and a specificity. The area under their curve has DeLong’s standard error, and the best cut-off is the one with the greatest sum of the two (Youden’s index).',
      '每个可能的截断值对应一对灵敏度和特异度。曲线下面积的标准误按 DeLong 法计算；两者之和（约登指数）最大处为最佳截断值。',
    ],
    reading: [
      'An area of 0.5 is chance and 1 is perfect; below 0.5, low values point to the positive class. Unless its significance is below 0.05, the variable is not shown to be useful. The cut-off was chosen on these cases, and will do a little worse on new ones.',
      '面积为 0.5 相当于随机猜测，为 1 表示完全区分；小于 0.5 表示取值越低越倾向于阳性。显著性不小于 0.05 时，不能认为该指标有效。截断值是在现有样本上选出的，用于新样本时效果会略差。',
    ],
  },
  chart: {
    use: [
      'Draw lines for change over time, bars to compare categories, a scatter for two measurements, and a histogram or box plot for a distribution. A chart describes and does not test: for that use {compare-groups} or {correlate}, and to extend a series use {forecast}.',
      '随时间的变化用折线图，类别比较用柱形图，两个指标的关系用散点图，分布用直方图或箱线图。图表只作描述，不作检验：检验请用{compare-groups}或{correlate}，外推序列请用{forecast}。',
    ],
    method: [
      'Choose a type and drag variables to its roles. Rows that share a position are summed in pies and stacks and averaged elsewhere; totals and deselected rows are not drawn. Very large scatters and lines are thinned, keeping their extremes. The chart follows later changes to the data.',
      '选择图表类型，再把变量拖到相应位置。位置相同的行在饼图和堆积图中求和，在其他图中取平均；合计行和未选中的行不绘制。点数极多的散点图和折线图会抽稀，但保留极值。数据变动后图表随之更新。',
    ],
    reading: [
      'The note under the chart says what was averaged, left out or thinned. Click or drag over marks to see their rows. For a paper, choose the journal or APA preset and export at the printed width, so that the type keeps its size.',
      '图下的注释说明哪些数据被平均、略去或抽稀。单击或框选图形元素可查看对应的行。用于论文时，请选期刊或 APA 样式，并按印刷宽度导出，字号即可保持不变。',
    ],
  },
};
