import type { Messages } from '@shared/locales/text';

export const messages = {
  sortCases: ['Sort Cases', '个案排序'],
  'sortCases.help': [
    'Order the rows by one or more variables. Chinese sorts by pinyin, and missing values go last.',
    '按一个或多个变量对各行排序。中文按拼音排序，缺失值排在最后。',
  ],
  'sortCases.by': ['Sort by', '排序依据'],
  'sortCases.by.help': ['The first decides; the next breaks its ties.', '先按第一个变量排序，相同时再按下一个。'],
  'sortCases.descending': ['Largest first', '降序变量'],
  'sortCases.descending.help': ['The variables to sort in descending order.', '按降序排列的变量。'],
  'sortCases.recompute': ['Recompute formulas that depend on row order', '重新计算依赖行序的公式'],
  'sortCases.recompute.help': [
    'In a dataset without a time, lags, differences and growth rates will follow the new order.',
    '数据集没有时间时，滞后、差分和增长率将按新的顺序计算。',
  ],
  'sortCases.orderMatters': [
    'Sorting would change the values of {names}. Allow them to be recomputed, or remove the formulas first.',
    '排序会改变 {names} 的值。请允许重新计算，或先移除公式。',
  ],
  'sortCases.up': ['{name} (ascending)', '{name}（升序）'],
  'sortCases.down': ['{name} (descending)', '{name}（降序）'],
  'sortCases.done': ['{count} {count|row was|rows were} sorted by {keys}.', '已按 {keys} 对 {count} 行排序。'],
  'sortCases.methods': [
    'The rows were sorted with ties kept in their order, Chinese text by pinyin, and missing values last.',
    '对各行排序：取值相同的行保持原有次序，中文按拼音排列，缺失值排在最后。',
  ],
  'sortCases.methods.keys': ['The order was by {keys}.', '排序依据为 {keys}。'],
} as const satisfies Messages;
