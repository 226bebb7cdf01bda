import type { Messages } from '../text';

/** What the tests say when they allow for units or for a trend. */
export const statisticsDependence = {
  'compareGroups.test.clustered': ['Cluster-robust test of means', '平均值的聚类稳健检验'],
  'compareGroups.test.clustered-ranks': ['Cluster-robust test of ranks', '秩的聚类稳健检验'],
  'compareGroups.test.trend': ['F test net of the trend', '剔除趋势后的 F 检验'],
  'compareGroups.ofNet': ['net level', '净水平'],
  'compareGroups.allowed.unitMeans': [
    'Each {unit} has several rows, so their mean was taken as one case.',
    '每个 {unit} 有多行数据，故取其平均值作为一个样本。',
  ],
  'compareGroups.allowed.clustered': [
    'Each {unit} has several rows, so errors were clustered by it.',
    '每个 {unit} 有多行数据，故标准误差按其聚类。',
  ],
  'compareGroups.allowed.periods': [
    'Values were measured from the mean of their {time}, which removes a common trend, and errors were clustered by {unit}.',
    '各值先减去所在 {time} 的平均值以扣除共同趋势，标准误差按 {unit} 聚类。',
  ],
  'compareGroups.allowed.trend': [
    'Both the values and the groups follow {time}, so the groups were compared net of a straight trend, with autocorrelated errors (Cochrane-Orcutt). Net levels are relative to the first group.',
    '取值和分组均随 {time} 变化，故在扣除线性趋势并考虑误差自相关（Cochrane-Orcutt 法）后比较各组。净水平以第一组为基准。',
  ],
  'compareGroups.allowed.persistence': [
    'The differences persist over {time}, so the test counts them as fewer independent cases.',
    '差值随 {time} 存在自相关，故检验按较少的有效样本数计算。',
  ],
  'crosstabs.adjusted.units': ['Chi-square allowing for units (Rao-Scott)', '考虑个体内相关的卡方（Rao-Scott）'],
  'crosstabs.adjusted.series': ['Chi-square allowing for autocorrelation', '考虑自相关的卡方'],
  'crosstabs.adjustedNote': [
    'The first test decides. The others take the rows as independent, which they are not.',
    '结论以第一项检验为准。其余各项假定各行相互独立，而此数据并非如此。',
  ],
  'crosstabs.byAdjusted': ['adjusted χ²({df}) = {chiSquare}, {p}', '校正 χ²({df}) = {chiSquare}，{p}'],
  'crosstabs.allowed.units': [
    'Since each {unit} has several rows, the test that decided was the chi-square with Rao and Scott’s second-order correction.',
    '因每个 {unit} 有多行数据，结论以经 Rao-Scott 二阶校正的卡方检验为准。',
  ],
  'crosstabs.allowed.series': [
    'Since both variables persist over {time}, the test that decided was the chi-square divided by its design effect.',
    '因两个变量均随 {time} 存在自相关，结论以除以设计效应后的卡方检验为准。',
  ],
  'normality.discounted': [
    'The rows are not independent, so the significance is that of fewer, independent cases.',
    '各行并不相互独立，故显著性按较少的有效样本数计算。',
  ],
  'rocAnalysis.series': [
    'Both the values and the classes follow {time}, so standard errors allow for autocorrelation, and an area is significant only if the classes also differ net of the trend.',
    '取值和类别均随 {time} 变化，故标准误差考虑了自相关，且两类在剔除趋势后仍有差异时，面积才算显著。',
  ],
  'rocAnalysis.clustered': [
    'Standard errors, tests and intervals are clustered by {unit}.',
    '标准误差、检验和置信区间均按 {unit} 聚类计算。',
  ],
  'correlate.allowed.clustered': [
    'Each {unit} has several rows, so the tests use errors clustered by it.',
    '每个 {unit} 有多行数据，故检验采用按其聚类的标准误差。',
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
  'correlate.basis': ['Tested', '检验方式'],
  'correlate.basis.net': ['Net of the trend', '剔除趋势'],
  'correlate.basis.plain': ['As they stand', '未剔除趋势'],
  'correlate.net.positive': [
    'Net of the trend, {first} rises with {second} ({p}; ordinary r = {r}, n = {n}).',
    '剔除趋势后，{first} 与 {second} 显著正相关（{p}；普通相关系数 r = {r}，n = {n}）。',
  ],
  'correlate.net.negative': [
    'Net of the trend, {first} falls as {second} rises ({p}; ordinary r = {r}, n = {n}).',
    '剔除趋势后，{first} 与 {second} 显著负相关（{p}；普通相关系数 r = {r}，n = {n}）。',
  ],
  'correlate.net.unclear': [
    'Net of the trend, {first} and {second} are not clearly related ({p}). Their ordinary r of {r} (n = {n}) may only show that both change over time.',
    '剔除趋势后，{first} 与 {second} 的相关不显著（{p}）。普通相关系数 r = {r}（n = {n}）可能只反映两者都随时间变化。',
  ],
  'correlate.onlyTrend': [
    '{first} and {second} have an r of {r} (n = {n}), but nothing is left to test once the trend is taken out.',
    '{first} 与 {second} 的相关系数为 {r}（n = {n}），但剔除趋势后已没有可供检验的变异。',
  ],
  'correlate.fewUnits': [
    '{first} and {second} have an r of {r} (n = {n}), from too few units to test it.',
    '{first} 与 {second} 的相关系数为 {r}（n = {n}），但个体太少，无法检验。',
  ],
} as const satisfies Messages;
