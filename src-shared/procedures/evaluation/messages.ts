import type { Messages } from '@shared/locales/text';

export const messages = {
  'regional.when': [' in {period}', '{period}，'],
  'regional.fillGaps': [
    'Some regions are missing in some periods, which by itself moves these measures. Fill in the missing values before comparing periods.',
    '部分地区在某些时期缺失，这本身就会改变这些指标。跨期比较前请先填补缺失值。',
  ],
  'regional.uneven': [
    'The number of units differed between periods, so the periods are not strictly comparable.',
    '各期的单元数不同，跨期结果不完全可比。',
  ],
  'regional.unnamed': [
    '{count} {count|row|rows} with no region {count|was|were} left out.',
    '剔除地区缺失的数据 {count} 行。',
  ],
  'regional.undated': [
    '{count} {count|row|rows} with no period {count|was|were} left out.',
    '剔除时期缺失的数据 {count} 行。',
  ],
  'regional.titleIn': ['{title}, {period}', '{title}（{period}）'],
  'regional.noMap': ['No map was drawn. {reason}', '未绘制地图。{reason}'],
  'regional.by': ['Region', '地区'],
  'regional.by.help': ['The variable that names the regions.', '表示地区名称的变量。'],
  'regional.time': ['Time', '时间变量'],
  'regional.time.help': ['Optional. Each period is then worked out by itself.', '可选。指定后逐期计算。'],
  'regional.byPeriod': ['Each period of {time} was analysed separately.', '按 {time} 逐期计算。'],
  'regional.noRows': ['No row has a value for every one of {names}.', '没有任何一行在 {names} 上均有取值。'],
  'regional.repeated': [
    '{name} has more than one row. Choose the time variable (--time), or merge the rows with Aggregate.',
    '{name} 有多行数据。请指定时间变量（--time），或先用“汇总”合并各行。',
  ],
  'regional.repeatedIn': [
    '{name} has more than one row for {period}. Check the unit and the time, or remove the duplicates.',
    '{name} 在 {period} 有多行数据。请核对个体和时间变量，或先删除重复行。',
  ],
} as const satisfies Messages;
