import type { Messages } from '@shared/locales/text';

export const messages = {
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
} as const satisfies Messages;
