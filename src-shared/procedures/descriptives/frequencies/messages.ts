import type { Messages } from '@shared/locales/text';

export const messages = {
  frequencies: ['Frequencies', '频率'],
  'frequencies.help': [
    'How often each value occurs, with percentages and a bar chart.',
    '统计各取值的频数和百分比，并绘制柱形图。',
  ],
  'frequencies.methods': [
    'The values of {variables} were counted. Valid percentages leave out missing values.',
    '统计 {variables} 各取值的频数，有效百分比不含缺失值。',
  ],
  'frequencies.order': ['Order', '排序方式'],
  'frequencies.order.help': ['How the values are listed.', '各取值的排列顺序。'],
  'frequencies.order.value': ['By value', '按取值'],
  'frequencies.order.count': ['Commonest first', '按频数降序'],
  'frequencies.of': ['Frequencies of {name}', '{name} 的频率表'],
  'frequencies.chart': ['Bar chart of {name}', '{name} 的柱形图'],
  'frequencies.others': ['{count} other {count|value|values}', '其余 {count} 个取值'],
  'frequencies.allDiffer': [
    'No value of {name} occurs twice among its {valid} {valid|case|cases}.',
    '{name} 的 {valid} 个样本取值各不相同。',
  ],
  'frequencies.reading': [
    '{name} takes {distinct} {distinct|value|values}. The commonest is “{label}”, with {count} cases ({share}).',
    '{name} 有 {distinct} 个取值，最常见的是“{label}”，共 {count} 例（{share}）。',
  ],
} as const satisfies Messages;
