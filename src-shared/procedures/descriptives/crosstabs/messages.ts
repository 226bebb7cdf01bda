import type { Messages } from '@shared/locales/text';

export const messages = {
  'crosstabs.adjusted.units': ['Chi-square allowing for units (Rao-Scott)', '考虑个体内相关的卡方（Rao-Scott）'],
  'crosstabs.adjusted.series': ['Chi-square allowing for autocorrelation', '考虑自相关的卡方'],
  'crosstabs.adjustedNote': [
    'Conclusions rest on the first test. The others assume independent rows, which does not hold for these data.',
    '结论以第一项检验为准。其余各项假定各行相互独立，该假定对本数据不成立。',
  ],
  'crosstabs.byAdjusted': ['adjusted χ²({df}) = {chiSquare}, {p}', '校正 χ²({df}) = {chiSquare}，{p}'],
  'crosstabs.allowed.units': [
    'Since each {unit} had several rows, the chi-square test was used with the second-order Rao-Scott correction ({@rao1984}).',
    '因每个 {unit} 有多行数据，采用经 Rao-Scott 二阶校正的卡方检验（{@rao1984}）。',
  ],
  'crosstabs.allowed.series': [
    'Where both variables were autocorrelated over {time}, the chi-square statistic was divided by its design effect.',
    '两个变量均随 {time} 存在自相关时，卡方统计量除以设计效应后再作检验。',
  ],
  crosstabs: ['Crosstabs', '交叉表'],
  'crosstabs.help': [
    'Counts of two categorical variables together, and a chi-square test of whether they are related.',
    '列出两个分类变量的交叉频数，并用卡方检验判断二者是否相关。',
  ],
  'crosstabs.methods': [
    'Associations between categorical variables were tested at the {alpha} level and measured by Cramér’s V.',
    '检验分类变量之间的关联（α = {alpha}），关联强度以 Cramér V 系数表示。',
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
  'crosstabs.table': ['Cross-tabulation of {first} by {second}', '{first} × {second} 列联表'],
  'crosstabs.tests': ['Chi-square tests: {first} × {second}', '卡方检验：{first} × {second}'],
  'crosstabs.chart': ['Counts of {first} by {second}', '{first} 按 {second} 分组的频数'],
  'crosstabs.pearson': ['Pearson chi-square', 'Pearson 卡方'],
  'crosstabs.yates': ['Continuity correction', '连续性修正'],
  'crosstabs.likelihoodRatio': ['Likelihood ratio', '似然比'],
  'crosstabs.fisher': ['Fisher’s exact test', 'Fisher 精确检验'],
  'crosstabs.cramersV': ['Cramér’s V', 'Cramér V'],
  'crosstabs.valid': ['Valid cases', '有效样本数'],
  'crosstabs.expectedNote': [
    '{count} {count|cell has|cells have} an expected count below 5. The smallest is {least}.',
    '{count} 个单元格的期望频数小于 5，最小期望频数为 {least}。',
  ],
  'crosstabs.empty': ['No row has both “{first}” and “{second}”.', '没有同时具有“{first}”和“{second}”的行。'],
  'crosstabs.drawn': [
    'The exact significance is estimated from {count} random tables with the same totals.',
    '精确显著性由 {count} 个边际合计相同的随机表估计。',
  ],
  'crosstabs.untestable': [
    'The association between {first} and {second} could not be tested, because one of them had a single category.',
    '{first} 与 {second} 中有一个变量只有一个类别，无法检验。',
  ],
  'crosstabs.byChiSquare': ['χ²({df}) = {chiSquare}, {p}', 'χ²({df}) = {chiSquare}，{p}'],
  'crosstabs.byFisher': ['Fisher’s exact test, {p}', 'Fisher 精确检验，{p}'],
  'crosstabs.related': [
    '{first} was significantly associated with {second} ({evidence}; Cramér’s V = {v}).',
    '{first} 与 {second} 存在显著关联（{evidence}；Cramér V = {v}）。',
  ],
  'crosstabs.unrelated': [
    'No significant association was found between {first} and {second} ({evidence}; Cramér’s V = {v}).',
    '未发现 {first} 与 {second} 存在显著关联（{evidence}；Cramér V = {v}）。',
  ],
  'crosstabs.crossed': [
    '{names} {names|was|were} cross-tabulated with {name}, using the cases that had both values.',
    '以两个变量均不缺失的样本，编制 {names} 与 {name} 的列联表。',
  ],
  'crosstabs.byPearson': [
    'Independence was tested with Pearson’s chi-square test, without continuity correction.',
    '独立性检验采用 Pearson 卡方检验（不作连续性修正）。',
  ],
  'crosstabs.exactMethods': [
    'For {names}, over 20% of the expected counts were below 5 or one was below 1, so Fisher’s exact test was used (in the Freeman-Halton form for tables larger than 2 × 2).',
    '{names} 的列联表中，期望频数小于 5 的单元格超过 20% 或有期望频数小于 1，故采用 Fisher 精确检验（大于 2 × 2 的表采用 Freeman-Halton 推广）。',
  ],
  'crosstabs.shown': ['Counts were reported with {kinds}.', '除频数外，另列出{kinds}。'],
  'crosstabs.shown.expected': ['expected counts', '期望频数'],
  'crosstabs.shown.row': ['row percentages', '行百分比'],
  'crosstabs.shown.column': ['column percentages', '列百分比'],
  'crosstabs.shown.total': ['percentages of the total', '总计百分比'],
} as const satisfies Messages;
