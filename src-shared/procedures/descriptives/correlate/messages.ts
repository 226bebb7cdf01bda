import type { Messages } from '@shared/locales/text';

export const messages = {
  'correlate.allowed.clustered': [
    'Since each {unit} had several rows, the tests used standard errors clustered by {unit}.',
    '每个 {unit} 有多行数据，故检验采用按 {unit} 聚类的标准误差。',
  ],
  'correlate.allowed.trend': [
    'Pairs that both trend or persist over {time} were tested net of that: by regression given the time and the previous values of both, or on their changes in a short series. The coefficient shown is the ordinary one.',
    '两者均随 {time} 呈趋势或自相关的变量对，在剔除趋势后检验：控制时间和两者的上一期值作回归，序列较短时改用逐期变化量。所列系数仍为普通相关系数。',
  ],
  'correlate.allowed.periods': [
    'Pairs that both move with {time} were tested net of an effect for each period, with errors clustered by {unit}. The coefficient shown is the ordinary one.',
    '两者均随 {time} 变动的变量对，在控制各期效应后检验，标准误差按 {unit} 聚类。所列系数仍为普通相关系数。',
  ],
  'correlate.strongestTested': ['The {count} strongest pairs were tested.', '仅检验相关最强的 {count} 对变量。'],
  'correlate.basis': ['Basis of the test', '检验方式'],
  'correlate.basis.net': ['Net of the trend', '剔除趋势'],
  'correlate.basis.plain': ['Not detrended', '未剔除趋势'],
  'correlate.net.positive': [
    'Net of the trend, {first} was positively associated with {second} ({p}; unadjusted {symbol} = {r}, n = {n}).',
    '剔除趋势后，{first} 与 {second} 显著正相关（{p}；未剔除趋势时 {symbol} = {r}，n = {n}）。',
  ],
  'correlate.net.negative': [
    'Net of the trend, {first} was negatively associated with {second} ({p}; unadjusted {symbol} = {r}, n = {n}).',
    '剔除趋势后，{first} 与 {second} 显著负相关（{p}；未剔除趋势时 {symbol} = {r}，n = {n}）。',
  ],
  'correlate.net.unclear': [
    'Net of the trend, {first} and {second} were not significantly associated ({p}); their unadjusted correlation ({symbol} = {r}, n = {n}) may only reflect change in both over time.',
    '剔除趋势后，{first} 与 {second} 的相关不显著（{p}）；未剔除趋势时的相关（{symbol} = {r}，n = {n}）可能仅反映两者均随时间变化。',
  ],
  'correlate.onlyTrend': [
    'The correlation of {first} with {second} ({symbol} = {r}, n = {n}) could not be tested, because no variation remained net of the trend.',
    '{first} 与 {second} 的相关（{symbol} = {r}，n = {n}）无法检验，因剔除趋势后已无剩余变异。',
  ],
  'correlate.fewUnits': [
    'The correlation of {first} with {second} ({symbol} = {r}, n = {n}) could not be tested, because there were too few units.',
    '{first} 与 {second} 的相关（{symbol} = {r}，n = {n}）因个体过少而无法检验。',
  ],
  correlate: ['Correlations', '相关分析'],
  'correlate.help': [
    'Pearson’s or Spearman’s correlation of every pair of variables, or of each with a target.',
    '计算各变量两两之间、或各变量与指定变量之间的 Pearson 或 Spearman 相关系数。',
  ],
  'correlate.methods': [
    '{method} correlation coefficients were computed for {variables} and tested two-sided at the {alpha} level.',
    '计算 {variables} 的{method}相关系数，并作双侧检验（α = {alpha}）。',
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
    'Pearson 系数衡量直线关系；Spearman 系数基于秩，受离群值和曲线关系的影响较小。',
  ],
  'correlate.method.pearson': ['Pearson', 'Pearson'],
  'correlate.method.spearman': ['Spearman', 'Spearman'],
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
  'correlate.table': ['Correlation matrix', '相关系数矩阵'],
  'correlate.pairwise': ['Missing values were deleted pairwise.', '缺失值成对剔除。'],
  'correlate.listwise': [
    'They were partial correlations, controlling for {names}, on the cases that had every variable.',
    '所得系数为控制 {names} 后的偏相关系数，只使用各变量均不缺失的样本。',
  ],
  'correlate.controls': ['Controlling for', '控制变量'],
  'correlate.controls.help': [
    'Optional. Gives partial correlations, with these variables held constant.',
    '可选。控制这些变量后计算偏相关系数。',
  ],
  'correlate.controlled': ['Correlations are partial, controlling for {names}.', '表中为控制 {names} 后的偏相关系数。'],
  'correlate.residuals': [
    'Both axes show what is left after controlling for {names}.',
    '两轴均为控制 {names} 后的残差。',
  ],
  'correlate.fewComplete': [
    'Only {count} {count|row has|rows have} every variable and control, which is too few for a partial correlation.',
    '各变量和控制变量均不缺失的只有 {count} 行，不足以计算偏相关。',
  ],
  'correlate.symbol': ['{letter}', '{letter}'],
  'correlate.symbol.partial': ['partial {letter}', '偏相关系数 {letter}'],
  'correlate.triangle.pearson': [
    'Means, standard deviations and Pearson correlations',
    '各变量的平均值、标准差与 Pearson 相关系数',
  ],
  'correlate.triangle.spearman': [
    'Means, standard deviations and Spearman correlations',
    '各变量的平均值、标准差与 Spearman 相关系数',
  ],
  'correlate.triangle.partial': [
    'Means, standard deviations and partial correlations',
    '各变量的平均值、标准差与偏相关系数',
  ],
  'correlate.size': ['N = {min}.', 'N = {min}。'],
  'correlate.sizes': ['N = {min} to {max}, by pair.', '各变量对的 N = {min}～{max}。'],
  'correlate.allowed.exact': [
    'With nine cases or fewer, the significance of Spearman’s coefficient is exact.',
    '样本不超过 9 个时，Spearman 系数的显著性为精确值。',
  ],
  'correlate.heatmap': ['Heat map of the correlations', '相关系数热图'],
  'correlate.pairs': ['Correlations in order of strength', '按相关强度排列的变量对'],
  'correlate.scatter': ['Scatter plot of {first} against {second}', '{first} 与 {second} 的散点图'],
  'correlate.count': [
    'Of the {total} correlations, {count} {count|was|were} significant at the {alpha} level.',
    '{total} 个相关系数中有 {count} 个在 {alpha} 水平上显著。',
  ],
  'correlate.positive': [
    '{first} was positively correlated with {second} ({symbol} = {r}, {p}, n = {n}).',
    '{first} 与 {second} 显著正相关（{symbol} = {r}，{p}，n = {n}）。',
  ],
  'correlate.negative': [
    '{first} was negatively correlated with {second} ({symbol} = {r}, {p}, n = {n}).',
    '{first} 与 {second} 显著负相关（{symbol} = {r}，{p}，n = {n}）。',
  ],
  'correlate.unclear': [
    '{first} and {second} were not significantly correlated ({symbol} = {r}, {p}, n = {n}).',
    '{first} 与 {second} 的相关不显著（{symbol} = {r}，{p}，n = {n}）。',
  ],
  'correlate.unadjusted': ['The p values were not adjusted for multiple testing.', 'p 值未作多重比较校正。'],
} as const satisfies Messages;
