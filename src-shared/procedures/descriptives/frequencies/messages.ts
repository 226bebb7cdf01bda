import type { Messages } from '@shared/locales/text';

export const messages = {
  frequencies: ['Frequencies', '频率'],
  'frequencies.help': [
    'How often each value occurs, with percentages and a bar chart.',
    '统计各取值的频数和百分比，并绘制柱形图。',
  ],
  'frequencies.methods': [
    'Frequencies and percentages were computed for {variables}. Valid percentages exclude missing values.',
    '统计 {variables} 各取值的频数和百分比，有效百分比不含缺失值。',
  ],
  'frequencies.order': ['Order', '排序方式'],
  'frequencies.order.help': ['How the values are listed.', '各取值的排列顺序。'],
  'frequencies.order.value': ['By value', '按取值'],
  'frequencies.order.count': ['Commonest first', '按频数降序'],
  'frequencies.of': ['Frequencies of {name}', '{name} 的频数分布'],
  'frequencies.chart': ['Bar chart of {name}', '{name} 的柱形图'],
  'frequencies.others': ['{count} other {count|value|values}', '其余 {count} 个取值'],
  'frequencies.allDiffer': ['No value of {name} occurred more than once.', '{name} 的各样本取值均不相同。'],
  'frequencies.reading': [
    '{name} took {distinct} {distinct|value|values}, of which “{labels}” was the most frequent (n = {count}, {share} of valid cases).',
    '{name} 有 {distinct} 个取值，其中“{labels}”的频数最高（n = {count}，占有效样本的 {share}）。',
  ],
  'frequencies.byCount': ['Percentages were cumulated in descending order of frequency.', '累积百分比按频数降序计算。'],
  'frequencies.tied': [
    '{name} took {distinct} values, of which {labels} were jointly the most frequent (each n = {count}, {share} of valid cases).',
    '{name} 有 {distinct} 个取值，其中 {labels} 的频数并列最高（均为 n = {count}，各占有效样本的 {share}）。',
  ],
} as const satisfies Messages;
