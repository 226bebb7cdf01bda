import type { Messages } from '@shared/locales/text';

export const messages = {
  append: ['Append Rows', '合并：添加个案'],
  'append.help': [
    'Put the rows of another dataset below these, matching columns by name.',
    '按列名对齐，将另一个数据集的行接在当前数据之后。',
  ],
  'append.source': ['Record where each row came from', '记录每行的来源'],
  'append.source.help': [
    'Adds a column with 1 for this dataset and 2 for the second.',
    '增加一列：当前数据集为 1，第二个数据集为 2。',
  ],
  'append.becameText': [
    '“{name}” has a different type in each dataset, so it became text.',
    '“{name}”在两个数据集中的类型不同，已转为文本。',
  ],
  'append.unpaired': [
    'These columns are in only one dataset, and are missing in the other’s rows: {names}.',
    '以下列只存在于一个数据集中，在另一个数据集的行中记为缺失：{names}。',
  ],
  'append.methods': [
    'The rows of {with} were appended, matching variables by name.',
    '将 {with} 的各行追加到数据之后，变量按名称对应。',
  ],
} as const satisfies Messages;
