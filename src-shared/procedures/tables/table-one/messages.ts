import type { Messages } from '@shared/locales/text';

export const messages = {
  tableOne: ['Baseline Table (Table 1)', '基线特征表（表 1）'],
  'tableOne.help': [
    'Describe each variable by group, as mean ± SD, median (P25, P75) or n (%), with the test that fits.',
    '分组列出各变量的平均值 ± 标准差、中位数（P25, P75）或例数（%），并给出相应的检验。',
  ],
  'tableOne.asMean': ['Show as mean ± SD', '以平均值 ± 标准差表示'],
  'tableOne.asMean.help': ['Whatever their shape. Their means are then tested.', '不论分布形态，并检验其平均值。'],
  'tableOne.asMedian': ['Show as median (P25, P75)', '以中位数（P25, P75）表示'],
  'tableOne.asMedian.help': ['Whatever their shape. Their ranks are then tested.', '不论分布形态，并作秩检验。'],
  'tableOne.asCount': ['Show as n (%)', '以例数（%）表示'],
  'tableOne.asCount.help': ['For numbers that are codes of categories.', '用于以数字编码的分类变量。'],
  'tableOne.percent': ['Percentages', '百分比'],
  'tableOne.percent.help': ['Which counts add up to 100%.', '哪些例数之和为 100%。'],
  'tableOne.percent.column': ['Within each group', '各组内的构成比'],
  'tableOne.percent.row': ['Within each category', '各类别内的构成比'],
  'tableOne.overall': ['A column for all cases', '列出全部样本'],
  'tableOne.overall.help': ['It comes before the groups.', '该列位于各组之前。'],
  'tableOne.tests': ['Test the differences', '检验组间差异'],
  'tableOne.tests.help': [
    'Reports of randomised trials usually leave the tests out.',
    '随机对照试验的基线表通常不列检验。',
  ],
  'tableOne.title': ['Characteristics of the sample', '样本的基本特征'],
  'tableOne.titleBy': ['Characteristics by {group}', '按 {group} 分组的基本特征'],
  'tableOne.all': ['Overall', '全部'],
  'tableOne.n': ['n', '例数'],
  'tableOne.p': ['p', 'p 值'],
  'tableOne.shown.mean': ['mean ± SD', '平均值 ± 标准差'],
  'tableOne.shown.median': ['median (P25, P75)', '中位数（P25, P75）'],
  'tableOne.note.column': ['Categories are given as n (% of the group).', '分类变量以例数（组内百分比）表示。'],
  'tableOne.note.row': ['Categories are given as n (% of the category).', '分类变量以例数（占该类别的百分比）表示。'],
  'tableOne.note.plain': ['Categories are given as n (%).', '分类变量以例数（百分比）表示。'],
  'tableOne.note.test': ['{test}: {names}.', '{test}：{names}。'],
  'tableOne.note.missing': ['Missing values, which were left out: {counts}.', '缺失值（未计入）：{counts}。'],
  'tableOne.methods': ['The characteristics of the cases were summarised.', '对样本的基本特征作统计描述。'],
  'tableOne.methods.ungrouped': ['Cases with no value of {group} were left out.', '{group} 缺失的样本未纳入。'],
  'tableOne.methods.shape': [
    'Unless specified, a numeric variable was described by its mean where it did not depart from normality in any group (tested at 0.10 divided by the number of groups), and otherwise by its median.',
    '未作指定的数值变量，各组均未偏离正态分布（检验水准为 0.10 除以组数）时以平均值描述，否则以中位数描述。',
  ],
  'tableOne.methods.mean': [
    '{names} {names|was|were} given as mean ± standard deviation.',
    '{names} 以平均值 ± 标准差表示。',
  ],
  'tableOne.methods.median': [
    '{names} {names|was|were} given as median and quartiles, interpolated at (n + 1)p.',
    '{names} 以中位数和四分位数表示，分位数按 (n + 1)p 位置插值。',
  ],
  'tableOne.methods.count': [
    '{names} {names|was|were} given as counts and percentages.',
    '{names} 以例数和百分比表示。',
  ],
  'tableOne.methods.rounded': [
    'Numeric summaries were rounded to {decimals} decimal {decimals|place|places}.',
    '数值变量的统计量保留 {decimals} 位小数。',
  ],
  'tableOne.methods.overall': ['All the groups were also described together.', '同时给出全部样本的描述。'],
  'tableOne.methods.tested': ['The groups were compared on {names} by {test}.', '{names} 的组间比较采用 {test}。'],
  'tableOne.methods.level': [
    'Tests were two-sided at the {alpha} level, without adjustment for multiple testing.',
    '均为双侧检验，检验水准为 {alpha}，未作多重比较校正。',
  ],
  'tableOne.cited.pearson': [
    'Pearson’s chi-square test without continuity correction',
    'Pearson 卡方检验（不作连续性修正）',
  ],
  'tableOne.cited.fisher': [
    'Fisher’s exact test, since expected counts were small',
    'Fisher 精确检验（因期望频数较小）',
  ],
  'tableOne.cited.units': ['the Rao-Scott chi-square test ({@rao1984})', 'Rao-Scott 卡方检验（{@rao1984}）'],
  'tableOne.cited.series': ['the chi-square test divided by its design effect', '除以设计效应的卡方检验'],
  'tableOne.differ': [
    'The groups of {group} differed significantly in {names}.',
    '按 {group} 分组，{names} 的组间差异有统计学意义。',
  ],
  'tableOne.othersAlike': [
    'No significant difference was found in the other variables tested.',
    '其余受检变量的组间差异均无统计学意义。',
  ],
  'tableOne.alike': [
    'No significant difference between the groups of {group} was found in any variable tested.',
    '按 {group} 分组，各受检变量的组间差异均无统计学意义。',
  ],
} as const satisfies Messages;
