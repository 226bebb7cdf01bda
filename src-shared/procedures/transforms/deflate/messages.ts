import type { Messages } from '@shared/locales/text';

export const messages = {
  deflate: ['Constant Prices', '换算不变价'],
  'deflate.help': [
    'Turn amounts at current prices into constant prices, with a price index or an index of volume such as the GDP index.',
    '用价格指数或物量指数（如 GDP 指数）把现价数据换算为不变价。',
  ],
  'deflate.methods': [
    '{variables} {variables|was|were} converted to constant prices.',
    '将 {variables} 换算为不变价。',
  ],
  'deflate.variables': ['Amounts at current prices', '现价变量'],
  'deflate.variables.help': ['Such as GDP, income or investment.', '如生产总值、收入或投资额。'],
  'deflate.index': ['Index', '指数'],
  'deflate.index.help': [
    'A price index, or the amount’s own index of real growth.',
    '价格指数，或该变量自身按不变价计算的指数。',
  ],
  'deflate.measures': ['The index measures', '指数的类型'],
  'deflate.measures.help': [
    'Amounts are divided by an index of prices. An index of volume carries the base period’s amount forward.',
    '价格指数用于平减现价；物量指数用于从基期的现价逐期推算。',
  ],
  'deflate.measures.auto': ['Automatic', '自动'],
  'deflate.measures.prices': ['Prices, as the CPI does', '价格指数（如 CPI）'],
  'deflate.measures.volume': ['Volume, as the GDP index does', '物量指数（如 GDP 指数）'],
  'deflate.unknownIndex': [
    'The name of “{name}” does not say whether it measures prices or volume. Choose which (--measures).',
    '从“{name}”的名称无法判断它是价格指数还是物量指数。请选择指数的类型（--measures）。',
  ],
  'deflate.oneVolume': [
    '“{name}” is an index of volume, which belongs to one amount. Convert each amount with its own index.',
    '“{name}”是物量指数，只对应一个变量。请用各变量自己的指数分别换算。',
  ],
  'deflate.methods.prices': [
    'Amounts at current prices were divided by this price index, giving the prices of {base}.',
    '以现价除以该价格指数，得到 {base} 不变价。',
  ],
  'deflate.methods.volume': [
    'The amount in {base} was multiplied by this index of volume, giving that period’s prices.',
    '以 {base} 的现价乘以该物量指数，得到基期不变价。',
  ],
  'column.real': ['{name}, at {base} prices', '{name}（{base}不变价）'],
} as const satisfies Messages;
