import type { Messages } from '@shared/locales/text';

export const messages = {
  aggregate: ['Aggregate', '分类汇总'],
  'aggregate.help': [
    'Make a new dataset with one row of means, sums or other statistics for each group.',
    '按组计算平均值、总和等统计量，生成每组一行的新数据集。',
  ],
  'aggregate.by': ['One row for each', '分组变量'],
  'aggregate.by.help': ['The variables whose values form the groups.', '按这些变量的取值分组。'],
  'aggregate.statistics': ['Statistics', '统计量'],
  'aggregate.statistics.help': ['Each passes over missing values.', '计算时均跳过缺失值。'],
  'aggregate.statistics.mean': ['Mean', '平均值'],
  'aggregate.statistics.sum': ['Sum', '总和'],
  'aggregate.statistics.median': ['Median', '中位数'],
  'aggregate.statistics.sd': ['Std. deviation', '标准差'],
  'aggregate.statistics.min': ['Minimum', '最小值'],
  'aggregate.statistics.max': ['Maximum', '最大值'],
  'aggregate.statistics.count': ['Count of values', '有效值个数'],
  'aggregate.statistics.first': ['First value', '第一个值'],
  'aggregate.statistics.last': ['Last value', '最后一个值'],
  'aggregate.period': ['Group dates by', '日期汇总到'],
  'aggregate.period.help': ['Turns daily figures into monthly ones, for example.', '例如将日数据汇总为月数据。'],
  'aggregate.period.same': ['Their own values', '保持不变'],
  'aggregate.period.year': ['Year', '年'],
  'aggregate.period.quarter': ['Quarter', '季度'],
  'aggregate.period.month': ['Month', '月'],
  'aggregate.period.day': ['Day', '日'],
  'aggregate.done': [
    '{rows} {rows|row was|rows were} summarised in {groups} {groups|group|groups}: {statistics}.',
    '{rows} 行汇总为 {groups} 组：{statistics}。',
  ],
  'aggregate.leftOut': [
    '{count} total or deselected {count|row was|rows were} left out.',
    '已排除 {count} 个合计行或未选中的行。',
  ],
  'aggregate.gappySum': [
    'Some sums are incomplete, because values are missing in: {names}.',
    '以下变量含缺失值，部分总和不完整：{names}。',
  ],
  'aggregate.endsByTime': [
    'First and last values were taken in the order of {time}.',
    '第一个值和最后一个值按 {time} 的先后确定。',
  ],
  'aggregate.methods': [
    'The rows were aggregated, with missing values excluded from each statistic.',
    '对数据作分类汇总，缺失值不参与各统计量的计算。',
  ],
  'aggregate.methods.by': ['Groups were defined by {names}.', '按 {names} 分组。'],
  'aggregate.methods.period': ['Dates were grouped by {period}.', '日期按{period}归并。'],
  'aggregate.methods.year': ['year', '年'],
  'aggregate.methods.quarter': ['quarter', '季度'],
  'aggregate.methods.month': ['month', '月'],
  'aggregate.methods.day': ['day', '日'],
  'aggregate.methods.statistics': [
    'The statistics computed for {names} were: {statistics}.',
    '计算 {names} 的{statistics}。',
  ],
} as const satisfies Messages;
