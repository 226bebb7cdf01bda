import type { Messages } from '@shared/locales/text';

export const messages = {
  join: ['Join Columns', '合并：添加变量'],
  'join.help': [
    'Add the columns of another dataset, matching rows by key variables.',
    '按关键变量匹配各行，添加另一个数据集的列。',
  ],
  'join.by': ['Keys', '关键变量'],
  'join.by.help': ['Rows match when all of these agree.', '这些变量的值全部相同的行相互匹配。'],
  'join.otherKeys': ['Their names in the second dataset', '在第二个数据集中的名称'],
  'join.otherKeys.help': [
    'Only if they differ; in the same order, separated by commas.',
    '仅在名称不同时填写，顺序一致，用逗号分隔。',
  ],
  'join.keep': ['Keep', '保留'],
  'join.keep.help': ['What happens to rows without a match.', '如何处理没有匹配的行。'],
  'join.keep.left': ['All rows of this dataset', '当前数据集的所有行'],
  'join.keep.inner': ['Only rows that match', '仅匹配的行'],
  'join.keep.full': ['All rows of both', '两个数据集的所有行'],
  'join.multiple': ['Allow several matches', '允许一对多'],
  'join.multiple.help': [
    'A row is repeated for each of its matches in the second dataset.',
    '在第二个数据集中有几个匹配，该行就重复几次。',
  ],
  'join.keyCount': [
    'Name {count} {count|key|keys} in the second dataset, one for each key here.',
    '请为第二个数据集填写 {count} 个关键变量，与当前的关键变量一一对应。',
  ],
  'join.noKey': [
    'The second dataset has no column “{name}”. Its columns are: {columns}.',
    '第二个数据集中没有“{name}”列。现有的列：{columns}。',
  ],
  'join.repeated': [
    'The second dataset has {count} rows for {key}. Add a key that tells them apart, or allow several matches (--multiple).',
    '第二个数据集中有 {count} 行对应 {key}。请增加能区分它们的关键变量，或允许一对多（--multiple）。',
  ],
  'join.noMatches': ['No row has a match in the second dataset.', '没有任何行能在第二个数据集中找到匹配。'],
  'join.done': [
    '{count} of {total} rows found a match on {names}.',
    '按 {names} 匹配，{total} 行中有 {count} 行匹配成功。',
  ],
  'join.lonelyLeft': [
    '{count} {count|row|rows} found no match in the second dataset, such as: {keys}.',
    '有 {count} 行在第二个数据集中没有匹配，例如：{keys}。',
  ],
  'join.lonelyRight': [
    '{count} {count|row|rows} of the second dataset matched nothing here, such as: {keys}.',
    '第二个数据集中有 {count} 行未被匹配，例如：{keys}。',
  ],
  'join.methods': ['The data were merged with {with} on {by}.', '按 {by} 与 {with} 横向合并。'],
  'join.methods.otherKeys': [
    'In the second dataset, the {names|key was|keys were} {names}.',
    '第二个数据集中对应的关键变量为 {names}。',
  ],
  'join.methods.left': ['All rows of the first dataset were retained.', '保留第一个数据集的全部行。'],
  'join.methods.inner': ['Only rows with a match were retained.', '仅保留匹配成功的行。'],
  'join.methods.full': ['All rows of both datasets were retained.', '保留两个数据集的全部行。'],
  'join.methods.regions': ['Different names of one region were treated as the same.', '同一地区的不同名称视为相同。'],
  'join.methods.multiple': ['A row with several matches was repeated for each.', '有多个匹配的行按匹配个数重复。'],
} as const satisfies Messages;
