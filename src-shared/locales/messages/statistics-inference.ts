import type { Messages } from '../text';

export const statisticsInference = {
  'inference.errors': ['Standard errors', '标准误差'],
  'inference.errors.help': [
    'Automatic clusters them by the dataset’s unit, or by the group if you name one. Independent rows get classical errors, or robust ones if unequal variances would make those too small.',
    '自动：按数据集的个体聚类；若指定了分组变量，则按该变量聚类。各行相互独立时使用普通标准误差；若异方差会使其偏小，则改用稳健标准误差。',
  ],
  'inference.errors.auto': ['Automatic', '自动'],
  'inference.errors.classical': ['Classical, as in SPSS', '普通标准误差（同 SPSS）'],
  'inference.errors.robust': ['Robust to unequal variances (HC3)', '异方差稳健标准误差（HC3）'],
  'inference.errors.clustered': ['Clustered by unit or group', '聚类稳健标准误差'],
  'inference.trend': ['Trend over time', '时间趋势'],
  'inference.trend.help': [
    'Variables that both grow or drift seem related even when they are not. With automatic standard errors, such variables are tested net of the trend. The equation is the same either way.',
    '同时增长或漂移的变量即使无关也会显得相关。标准误差为“自动”时，对这类变量在剔除趋势后作检验。无论如何选择，回归方程不变。',
  ],
  'inference.trend.auto': ['Test net of it where it would mislead', '可能造成误导时剔除趋势后检验'],
  'inference.trend.remove': ['Always test net of it', '总是剔除趋势后检验'],
  'inference.trend.keep': ['Keep it in', '保留趋势'],
  'inference.noClusters': [
    'Clustered errors need several rows for each unit. Set the dataset’s unit (--unit), or choose a variable to keep together (--group).',
    '聚类稳健标准误差要求每个个体有多行数据。请设定数据集的个体（--unit），或指定分组变量（--group）。',
  ],
  'inference.robust': ['Standard errors are robust to unequal variances (HC3).', '采用异方差稳健标准误差（HC3）。'],
  'inference.uneven': [
    'Standard errors are robust (HC3), because unequal variances would make the classical ones too small.',
    '由于异方差会使普通标准误差偏小，故采用异方差稳健标准误差（HC3）。',
  ],
  'inference.clustered': [
    'Standard errors are clustered by {names} ({count} clusters), with fewer degrees of freedom where a few clusters carry an estimate.',
    '标准误差按 {names} 聚类（共 {count} 个聚类）；若估计值主要取决于少数聚类，则相应降低自由度。',
  ],
  'inference.f': ['F({df1}, {df2}) = {f}, {p}', 'F({df1}, {df2}) = {f}，{p}'],
  'inference.bonferroni': ['{p}, by Bonferroni’s bound on the separate tests', '对各单项检验作 Bonferroni 校正，{p}'],
  'inference.wald': ['Wald test of the inputs together: {test}.', '自变量的联合瓦尔德检验：{test}。'],
  'inference.untested': [
    '{names} {names|rests|rest} on too few independent cases to be tested.',
    '{names} 所依据的独立样本太少，无法检验。',
  ],
  'inference.netTitle': ['Effects net of the trend', '剔除趋势后的效应'],
  'inference.net.lags': [
    'Effects were tested net of the trend: given the time and the previous values of the target and the inputs, with robust (HC3) errors.',
    '各效应在剔除趋势后检验：控制时间趋势以及因变量和自变量的上期值，采用异方差稳健标准误差（HC3）。',
  ],
  'inference.net.changes': [
    'Effects were tested net of the trend: on the changes from one period to the next, with robust (HC3) errors.',
    '各效应在剔除趋势后检验：对相邻两期的变化量作回归，采用异方差稳健标准误差（HC3）。',
  ],
  'inference.net.periods': [
    'Effects were tested net of the trend that the units share: with an effect for each period, and errors clustered by unit.',
    '各效应在剔除各个体共同的趋势后检验：加入时期固定效应，标准误差按个体聚类。',
  ],
  'inference.netCases': ['N = {count}.', 'N = {count}。'],
  'inference.seeNet': [
    'These coefficients include the trend that the variables share. The tests are in the table of effects net of the trend.',
    '这些系数包含各变量共同的趋势。显著性检验见“剔除趋势后的效应”表。',
  ],
  'inference.trendKept': [
    'The variables trend or drift over time, and as you chose, the tests keep that in. They can show an effect that is only the trend (--trend remove).',
    '各变量随时间存在趋势或漂移；按您的设置，检验中保留了趋势，显著的结果可能只是趋势所致（--trend remove）。',
  ],
  'inference.netRelated': [
    'Net of the trend, the inputs are related to {name} ({test}).',
    '剔除趋势后，自变量与 {name} 显著相关（{test}）。',
  ],
  'inference.netUnrelated': [
    'Net of the trend, the inputs have no clear relation to {name} ({test}).',
    '剔除趋势后，自变量与 {name} 的关系不显著（{test}）。',
  ],
  'inference.netUnknown': [
    'These data cannot tell an effect on {name} from the trend.',
    '现有数据无法区分自变量对 {name} 的效应与时间趋势。',
  ],
  'inference.netUnclear': [
    '{names} {names|has|have} no clear effect net of the trend (p ≥ 0.05).',
    '剔除趋势后，{names} 的影响不显著（p ≥ 0.05）。',
  ],
  'inference.netUntested': [
    '{names} cannot be told apart from the trend, and so {names|has|have} no test.',
    '{names} 无法与趋势区分，因此不作检验。',
  ],
} as const satisfies Messages;
