import type { Messages } from '@shared/locales/text';

export const messages = {
  trend: ['Trend Test (Mann-Kendall)', 'Mann-Kendall 趋势检验'],
  'trend.help': [
    'Test whether a series rises or falls, with Sen’s slope and the change-point chart.',
    '检验序列是否有上升或下降趋势，给出 Sen 斜率和突变检验图。',
  ],
  'trend.table': ['Mann-Kendall test and Sen’s slope', 'Mann-Kendall 趋势检验与 Sen 斜率'],
  'trend.sen': ['Sen’s slope', 'Sen 斜率'],
  'trend.lagOne': ['Lag-one autocorrelation', '一阶自相关系数'],
  'trend.direction': ['Trend', '趋势'],
  'trend.up': ['Rising', '上升'],
  'trend.down': ['Falling', '下降'],
  'trend.none': ['Not significant', '不显著'],
  'trend.per.year': ['per year', '每年'],
  'trend.per.period': ['per period', '每期'],
  'trend.per.unit': ['per unit of {name}', '每单位 {name}'],
  'trend.note': [
    'The slope is the change {unit}. Its interval assumes independent values.',
    '斜率为{unit}的变化量，其置信区间以观测值相互独立为前提。',
  ],
  'trend.persistenceNote': [
    'The adjusted p allows for autocorrelation about the trend, and decides.',
    '校正后的 p 值考虑了去趋势序列的自相关，结论以此为准。',
  ],
  'trend.line': ['Series and Sen’s line: {name}', '序列及 Sen 趋势线：{name}'],
  'trend.adjusted': ['Seasonally adjusted', '季节调整值'],
  'trend.sequential': ['Mann-Kendall change-point chart: {name}', 'Mann-Kendall 突变检验图：{name}'],
  'trend.sequentialTable': ['Sequential Mann-Kendall statistics: {name}', 'Mann-Kendall 突变检验统计量：{name}'],
  'trend.limits': ['The horizontal lines are the 5% limits, ±1.96.', '水平线为 5% 显著性界限（±1.96）。'],
  'trend.crossings.none': ['The curves do not cross between them.', '两条曲线在界限之内没有交点。'],
  'trend.crossings.some': [
    'The curves cross between them just before {periods}; a crossing suggests a change point, but does not test it.',
    '两条曲线在 {periods} 之前于界限内相交；交点提示可能的突变点，但不构成检验。',
  ],
  'trend.crossings.many': [
    'The curves cross between them many times, and suggest no single change point.',
    '两条曲线在界限之内多次相交，未显示单一的突变点。',
  ],
  'trend.methods': [
    'A monotonic trend in {variables} was tested by the two-sided Mann-Kendall test ({@mann1945}) at α = {alpha}, with corrections for ties and continuity, and its size was estimated by Sen’s slope ({@sen1968}).',
    '用双侧 Mann-Kendall 检验（{@mann1945}）考察 {variables} 的单调趋势（α = {alpha}，作结校正和连续性校正），并以 Sen 斜率（{@sen1968}）估计趋势的大小。',
  ],
  'trend.methods.gaps': ['Missing periods were left out.', '缺失的时期不参与计算。'],
  'trend.methods.season': [
    'Where an F test found a seasonal pattern, it was first removed by classical decomposition.',
    'F 检验表明存在季节性时，先用经典分解法作季节调整。',
  ],
  'trend.methods.persistence': [
    'Where the bias-corrected lag-one autocorrelation r about Sen’s line exceeded its standard error, the variance of S was multiplied by (1 + r)/(1 − r); the adjusted p was the smaller of that test’s and a t test’s of the mean change, and never below the ordinary p.',
    '去趋势序列经偏差校正的一阶自相关系数 r 大于其标准误差时，S 的方差乘以 (1 + r)/(1 − r)；校正后的 p 值取该检验与逐期变化量均值的 t 检验二者中的较小者，且不小于未校正的 p 值。',
  ],
  'trend.methods.sequential': [
    'The statistic was also computed progressively forwards (UF) and backwards (UB).',
    '另按顺序和逆序逐期计算统计量 UF 和 UB。',
  ],
  'trend.reading.up': [
    '{name} had a significant rising trend (Z = {z}, {p}), with a Sen’s slope of {slope} {unit}.',
    '{name} 呈显著上升趋势（Z = {z}，{p}），Sen 斜率为{unit} {slope}。',
  ],
  'trend.reading.down': [
    '{name} had a significant falling trend (Z = {z}, {p}), with a Sen’s slope of {slope} {unit}.',
    '{name} 呈显著下降趋势（Z = {z}，{p}），Sen 斜率为{unit} {slope}。',
  ],
  'trend.reading.none': [
    '{name} had no significant trend (Z = {z}, {p}); Sen’s slope was {slope} {unit}.',
    '{name} 的趋势不显著（Z = {z}，{p}），Sen 斜率为{unit} {slope}。',
  ],
  'trend.reading.lost': [
    'The trend in {name} (Z = {z}; Sen’s slope {slope} {unit}) was significant by the ordinary test, but not after adjustment ({p}).',
    '{name} 的趋势（Z = {z}，Sen 斜率为{unit} {slope}）按普通检验显著，但校正后不再显著（{p}）。',
  ],
} as const satisfies Messages;
