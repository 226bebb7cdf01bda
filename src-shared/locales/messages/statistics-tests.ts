import type { Messages } from '../text';

export const statisticsTests = {
  frequencies: ['Frequencies', '频率'],
  'frequencies.help': [
    'How often each value occurs, with percentages and a bar chart.',
    '统计各取值的频数和百分比，并绘制柱形图。',
  ],
  'frequencies.methods': [
    'The values of {variables} were counted. Valid percentages leave out missing values.',
    '统计 {variables} 各取值的频数，有效百分比不含缺失值。',
  ],
  'frequencies.order': ['Order', '排序方式'],
  'frequencies.order.help': ['How the values are listed.', '各取值的排列顺序。'],
  'frequencies.order.value': ['By value', '按取值'],
  'frequencies.order.count': ['Commonest first', '按频数降序'],
  'frequencies.of': ['Frequencies of {name}', '{name} 的频率表'],
  'frequencies.chart': ['Bar chart of {name}', '{name} 的柱形图'],
  'frequencies.others': ['{count} other {count|value|values}', '其余 {count} 个取值'],
  'frequencies.allDiffer': [
    'No value of {name} occurs twice among its {valid} {valid|case|cases}.',
    '{name} 的 {valid} 个样本取值各不相同。',
  ],
  'frequencies.reading': [
    '{name} takes {distinct} {distinct|value|values}. The commonest is “{label}”, with {count} cases ({share}).',
    '{name} 有 {distinct} 个取值，最常见的是“{label}”，共 {count} 例（{share}）。',
  ],
  crosstabs: ['Crosstabs', '交叉表'],
  'crosstabs.help': [
    'Counts of two categorical variables together, and a chi-square test of whether they are related.',
    '列出两个分类变量的交叉频数，并用卡方检验判断二者是否相关。',
  ],
  'crosstabs.methods': [
    'Counts were cross-tabulated, and independence was tested with Pearson’s chi-square at the {alpha} level, or with Fisher’s exact test where a 2 × 2 table had an expected count below 5.',
    '列出交叉表，用皮尔逊卡方检验独立性（α = {alpha}）；2 × 2 表中有期望频数小于 5 时，改用费希尔精确检验。',
  ],
  'crosstabs.rows': ['Rows', '行'],
  'crosstabs.rows.help': [
    'Each one gives a table. If Columns is empty, the second of two stands there.',
    '每个变量生成一张表。未指定列变量时，以两个变量中的第二个为列。',
  ],
  'crosstabs.columns': ['Columns', '列'],
  'crosstabs.columns.help': ['Its categories run across the table.', '其各类别横向排列。'],
  'crosstabs.needsColumns': ['Choose a variable for the columns (--group).', '请选择列变量（--group）。'],
  'crosstabs.cells': ['Beside the counts', '单元格另外显示'],
  'crosstabs.cells.help': ['What else each cell shows.', '每个单元格除频数外显示的内容。'],
  'crosstabs.cells.expected': ['Expected count', '期望频数'],
  'crosstabs.cells.row': ['% of row', '行百分比'],
  'crosstabs.cells.column': ['% of column', '列百分比'],
  'crosstabs.cells.total': ['% of total', '总计百分比'],
  'crosstabs.table': ['{first} × {second}', '{first} × {second} 交叉表'],
  'crosstabs.tests': ['Chi-square tests: {first} × {second}', '卡方检验：{first} × {second}'],
  'crosstabs.chart': ['{first} by {second}', '{first} 按 {second} 分组的频数'],
  'crosstabs.pearson': ['Pearson chi-square', '皮尔逊卡方'],
  'crosstabs.yates': ['Continuity correction', '连续性修正'],
  'crosstabs.likelihoodRatio': ['Likelihood ratio', '似然比'],
  'crosstabs.fisher': ['Fisher’s exact test', '费希尔精确检验'],
  'crosstabs.cramersV': ['Cramér’s V', '克莱姆 V'],
  'crosstabs.valid': ['Valid cases', '有效样本数'],
  'crosstabs.expectedNote': [
    '{count} {count|cell has|cells have} an expected count below 5. The smallest is {least}.',
    '{count} 个单元格的期望频数小于 5，最小期望频数为 {least}。',
  ],
  'crosstabs.empty': ['No row has both “{first}” and “{second}”.', '没有同时具有“{first}”和“{second}”的行。'],
  'crosstabs.largerExact': [
    'Larger tables with too many small expected counts were also tested exactly (Fisher-Freeman-Halton).',
    '期望频数过小的单元格太多的更大列联表，同样采用精确检验（Fisher-Freeman-Halton）。',
  ],
  'crosstabs.drawn': [
    'The exact significance is estimated from {count} random tables with the same totals.',
    '精确显著性由 {count} 个边际合计相同的随机表估计。',
  ],
  'crosstabs.untestable': [
    '{first} and {second} cannot be tested, because one of them has a single category.',
    '{first} 与 {second} 中有一个只有一个类别，无法检验。',
  ],
  'crosstabs.byChiSquare': ['χ²({df}) = {chiSquare}, {p}', 'χ²({df}) = {chiSquare}，{p}'],
  'crosstabs.byFisher': ['Fisher’s exact test, {p}', '费希尔精确检验，{p}'],
  'crosstabs.related': [
    '{first} is related to {second} ({evidence}; Cramér’s V = {v}).',
    '{first} 与 {second} 显著相关（{evidence}；克莱姆 V = {v}）。',
  ],
  'crosstabs.unrelated': [
    'There is no clear relation between {first} and {second} ({evidence}; Cramér’s V = {v}).',
    '未发现 {first} 与 {second} 显著相关（{evidence}；克莱姆 V = {v}）。',
  ],
  normality: ['Normality Tests', '正态性检验'],
  'normality.help': [
    'Kolmogorov-Smirnov and Shapiro-Wilk tests with Q-Q plots, to choose between t tests and rank tests.',
    '柯尔莫戈洛夫-斯米诺夫检验、夏皮洛-威尔克检验和 Q-Q 图，用于在 t 检验与秩检验之间选择。',
  ],
  'normality.methods': [
    'The normality of {variables} was judged at the {alpha} level by the Shapiro-Wilk test or, above 5,000 cases, by the Kolmogorov-Smirnov test with Lilliefors’s correction.',
    '用夏皮洛-威尔克检验判断 {variables} 的正态性（α = {alpha}）；样本超过 5,000 个时，改用经里利氏修正的柯尔莫戈洛夫-斯米诺夫检验。',
  ],
  'normality.table': ['Tests of normality', '正态性检验'],
  'normality.ks': ['Kolmogorov-Smirnov', '柯尔莫戈洛夫-斯米诺夫'],
  'normality.sw': ['Shapiro-Wilk', '夏皮洛-威尔克'],
  'normality.note': [
    'Kolmogorov-Smirnov has Lilliefors’s correction; SPSS prints any value above 0.2 as 0.200. Shapiro-Wilk needs {min} to {max} cases.',
    '柯尔莫戈洛夫-斯米诺夫检验经里利氏修正，SPSS 将大于 0.2 的显著性显示为 0.200。夏皮洛-威尔克检验要求 {min} 至 {max} 个样本。',
  ],
  'normality.qq': ['Normal Q-Q plot of {name}', '{name} 的正态 Q-Q 图'],
  'normality.expected': ['Expected if normal', '期望正态值'],
  'normality.untested': ['Too few different values to test: {names}.', '以下变量的不同取值太少，无法检验：{names}。'],
  'normality.departs': [
    '{names} {names|departs|depart} from a normal distribution ({p}), so rank tests are safer than t tests in small samples.',
    '{names} 不服从正态分布（{p}），小样本时宜用秩检验而非 t 检验。',
  ],
  'normality.consistent': [
    '{names} {names|shows|show} no clear departure from a normal distribution ({p}).',
    '未发现 {names} 显著偏离正态分布（{p}）。',
  ],
  correlate: ['Correlations', '相关分析'],
  'correlate.help': [
    'Pearson’s or Spearman’s correlation of every pair of variables, or of each with a target.',
    '计算各变量两两之间、或各变量与指定变量之间的皮尔逊或斯皮尔曼相关系数。',
  ],
  'correlate.methods': [
    '{method} correlation coefficients were computed for {variables}, each on the cases that have both values, and tested two-sided at the {alpha} level.',
    '计算 {variables} 的{method}相关系数（成对排除缺失值），并作双侧检验（α = {alpha}）。',
  ],
  'correlate.against': ['Each was correlated with {name}.', '各变量分别与 {name} 计算相关。'],
  'correlate.target': ['Only with', '仅与此变量'],
  'correlate.target.help': [
    'Optional. Correlate each variable with this one alone, to screen inputs for a model.',
    '可选。只计算各变量与此变量的相关，用于筛选模型的自变量。',
  ],
  'correlate.method': ['Coefficient', '相关系数'],
  'correlate.method.help': [
    'Pearson measures a straight relation. Spearman uses ranks, so outliers and curves matter less.',
    '皮尔逊系数衡量直线关系；斯皮尔曼系数基于秩，受离群值和曲线关系的影响较小。',
  ],
  'correlate.method.pearson': ['Pearson', '皮尔逊'],
  'correlate.method.spearman': ['Spearman', '斯皮尔曼'],
  'correlate.needsTwo': ['Choose at least two variables.', '请至少选择两个变量。'],
  'correlate.tooMany': [
    'Every pair can be correlated for at most {max} variables. Choose fewer, or name one to correlate the others with (--target).',
    '两两相关最多支持 {max} 个变量。请减少变量，或指定一个变量，只计算其余变量与它的相关（--target）。',
  ],
  'correlate.nothing': [
    'No pair of variables has three rows on which both vary.',
    '没有任何一对变量具有至少三行均有变化的数据。',
  ],
  'correlate.unusable': [
    'Constant, or with too few values to correlate: {names}.',
    '以下变量为常量或有效值太少，无法计算相关：{names}。',
  ],
  'correlate.table': ['Correlations', '相关性'],
  'correlate.note': [
    'Significance is two-sided. Each pair uses the cases that have both values.',
    '显著性为双侧。每对变量使用两者均不缺失的样本。',
  ],
  'correlate.allowed.exact': [
    'With nine cases or fewer, the significance of Spearman’s coefficient is exact.',
    '样本不超过 9 个时，斯皮尔曼系数的显著性为精确值。',
  ],
  'correlate.heatmap': ['Correlation map', '相关系数热图'],
  'correlate.pairs': ['Pairs, strongest first', '按相关强度排列的变量对'],
  'correlate.scatter': ['The strongest pair', '相关最强的一对变量'],
  'correlate.count': [
    '{count} of the {total} correlations {count|is|are} significant at the {alpha} level.',
    '{total} 个相关系数中有 {count} 个在 {alpha} 水平上显著。',
  ],
  'correlate.positive': [
    '{first} rises with {second} (r = {r}, {p}, n = {n}).',
    '{first} 与 {second} 显著正相关（r = {r}，{p}，n = {n}）。',
  ],
  'correlate.negative': [
    '{first} falls as {second} rises (r = {r}, {p}, n = {n}).',
    '{first} 与 {second} 显著负相关（r = {r}，{p}，n = {n}）。',
  ],
  'correlate.unclear': [
    '{first} and {second} are not clearly correlated (r = {r}, {p}, n = {n}).',
    '{first} 与 {second} 的相关不显著（r = {r}，{p}，n = {n}）。',
  ],
  rocAnalysis: ['ROC Curve', 'ROC 曲线'],
  'rocAnalysis.help': [
    'How well each variable alone tells two classes apart, and its best cut-off.',
    '评价各变量单独区分两个类别的能力，并给出最佳截断值。',
  ],
  'rocAnalysis.methods': [
    'The power of {variables} to tell the classes of {target} apart was measured by the area under the ROC curve, with DeLong’s standard error. Cut-offs maximise Youden’s index on the same cases.',
    '用 ROC 曲线下面积评价 {variables} 对 {target} 的区分能力，标准误差按 DeLong 法计算；截断值取同一批样本上约登指数最大处。',
  ],
  'rocAnalysis.target': ['State variable', '状态变量'],
  'rocAnalysis.target.help': [
    'The true class of each case. It must have two classes.',
    '每个样本的真实类别，须为二分类。',
  ],
  'rocAnalysis.table': ['Area under the curve', '曲线下面积'],
  'rocAnalysis.best': ['Best cut-off', '最佳截断值'],
  'rocAnalysis.falseAlarms': ['1 − specificity', '1 − 特异度'],
  'rocAnalysis.note': [
    'The positive class is “{label}”. An area below 0.5 means that low values point to it. The cut-off was chosen on these cases, so it will do a little worse on new ones.',
    '阳性类别为“{label}”。面积小于 0.5 表示取值越低越倾向于阳性。截断值是在这些样本上选出的，用于新样本时效果会略差。',
  ],
  'rocAnalysis.tested': [
    'An area differs from 0.5 if both the Mann-Whitney test (exact in small samples) and the test by its standard error say so. With fewer than 20 cases in a class, or no overlap, its interval is widened to Newcombe’s.',
    '曼-惠特尼检验（小样本时为精确检验）和基于标准误差的检验均显著时，才认为面积不同于 0.5。某一类别不足 20 例或两类无重叠时，置信区间按 Newcombe 法放宽。',
  ],
  'rocAnalysis.empty': ['One class has no values of: {names}.', '以下变量在某一类别中没有有效值：{names}。'],
  'rocAnalysis.reading': [
    '{name} has an area of {auc} (95% interval {lower95} to {upper95}). Calling a case “{label}” when it is {rule} gives a sensitivity of {sensitivity} and a specificity of {specificity}.',
    '{name} 的曲线下面积为 {auc}（95% 置信区间 {lower95}～{upper95}）。取值{rule} 时判为“{label}”，灵敏度为 {sensitivity}，特异度为 {specificity}。',
  ],
  'rocAnalysis.useless': [
    '{name} has an area of {auc} (95% interval {lower95} to {upper95}), which is not clearly better than chance.',
    '{name} 的曲线下面积为 {auc}（95% 置信区间 {lower95}～{upper95}），未显著优于随机判断。',
  ],
} as const satisfies Messages;
