import type { Messages } from '@shared/locales/text';

export const messages = {
  likert: ['Rating Items (Likert Chart)', '量表题分布（李克特图）'],
  'likert.help': [
    'The share of each answer to rating items, as a table and as bars that spread from the middle.',
    '各量表题每个选项的比例，以表格和由中间向两侧展开的条形图呈现。',
  ],
  'likert.order': ['Order of the items', '题项顺序'],
  'likert.order.help': ['As you chose them, or with the highest mean first.', '按选择的顺序，或按平均值从高到低排列。'],
  'likert.order.given': ['As chosen', '按选择顺序'],
  'likert.order.mean': ['By mean', '按平均值'],
  'why.likert': ['Shows how the answers to a set of rating items are spread.', '展示一组量表题的答案分布。'],
  'likert.notPoints': [
    '“{name}” has values that are not whole numbers from {low} to {high}. Choose the items themselves, and declare any code for no answer as missing in Variable View.',
    '“{name}”中有不是 {low}～{high} 之间整数的值。请选择题项本身，并在变量视图中将表示未作答的代码设为缺失值。',
  ],
  'likert.wrongPoints': [
    'A rating scale has from 2 to {max} points, and these items have not. If a code such as 99 means no answer, declare it missing in Variable View.',
    '量表应有 2～{max} 个等级，所选题项不符合。如果 99 等代码表示未作答，请在变量视图中将其设为缺失值。',
  ],
  'likert.title': ['Answers to the rating items', '各题项的答案分布'],
  'likert.titleOf': ['Answers on “{question}”', '“{question}”各题项的答案分布'],
  'likert.chartNote': [
    'Each bar is centred on the middle of the scale. Shares under 5% are not labelled.',
    '各条形以量表的中点对齐，不足 5% 的比例未标注。',
  ],
  'likert.methods': [
    'The answers to {variables} were tabulated, as percentages of those who answered each item.',
    '统计 {variables} 的答案分布，百分比以各题的作答人数为基数。',
  ],
  'likert.methods.range': ['Answers were scored from {low} to {high}.', '答案按 {low}～{high} 分计分。'],
  'likert.methods.sorted': ['Items are listed by their means.', '题项按平均值排列。'],
  'likert.item': [
    '“{title}” (mean {mean}; {share} above the middle of the scale)',
    '“{title}”（平均值 {mean}，{share} 的答案高于量表中点）',
  ],
  'likert.reading': [
    'The highest-rated item was {high}, and the lowest was {low}.',
    '得分最高的题项是{high}，最低的是{low}。',
  ],
  'likert.reading.one': ['The answers were summarised for {high}.', '统计结果为{high}。'],
} as const satisfies Messages;
