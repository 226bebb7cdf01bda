import type { Messages } from '@shared/locales/text';

export const messages = {
  contribution: ['Contribution to Growth', '贡献率与拉动'],
  'contribution.help': [
    'How much of a total’s growth came from each industry, kind of spending or region, as a share and in percentage points.',
    '各产业、各项支出或各地区对总量增长的贡献率，及其拉动增长的百分点。',
  ],
  'contribution.methods': [
    'The contribution rate of {variables} was its change on the period before as a percentage of the whole’s change, and its contribution in percentage points was that change as a percentage of the whole in the period before.',
    '{variables} 的贡献率为其比上期的增量占总量增量的百分比，拉动的百分点为该增量占上期总量的百分比。',
  ],
  'contribution.variables': ['Parts', '组成部分'],
  'contribution.variables.help': [
    'At constant prices, for real growth. Give one variable to compare regions.',
    '求实际增长请用不变价。只选一个变量则比较各地区。',
  ],
  'contribution.total': ['Whole', '总量'],
  'contribution.total.help': ['Leave it empty to use the sum of the parts.', '留空则取各部分之和。'],
  'contribution.methods.total': ['The whole was {name}.', '总量为 {name}。'],
  'contribution.methods.sum': ['The whole was the sum of the parts.', '总量为各部分之和。'],
  'contribution.methods.units': [
    'The whole was the sum over the units, in periods for which every unit had both values.',
    '总量为各个体之和，仅计算各个体两期数据均齐全的时期。',
  ],
  'contribution.noWhole': [
    'One variable needs a whole to be part of. Add the other parts, or choose the whole (--total).',
    '只有一个变量时无法确定总量。请加入其他组成部分，或选择总量（--total）。',
  ],
  'contribution.unlikeUnits': [
    'The parts and the whole must have one unit, but they are in {units}.',
    '各部分与总量的单位必须相同，现有单位为 {units}。',
  ],
  'contribution.falls': [
    'The whole fell in some periods. There, a positive contribution rate is a share of the fall, so quote the percentage points.',
    '部分时期总量下降，此时正的贡献率表示在降幅中所占的比重，建议引用拉动的百分点。',
  ],
  'column.contribution': ['Contribution rate of {name}', '{name} 贡献率'],
  'column.points': ['Contribution of {name} to growth, in percentage points', '{name} 拉动增长的百分点'],
} as const satisfies Messages;
