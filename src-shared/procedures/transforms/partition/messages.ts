import type { Messages } from '@shared/locales/text';

export const messages = {
  randomPartition: ['Random Partition', '随机分区'],
  'randomPartition.help': [
    'Add a column that assigns each row to train, validation or test.',
    '生成一列，将各行随机分入训练集（train）、验证集（validation）或测试集（test）。',
  ],
  'randomPartition.by': ['Stratify by', '分层变量'],
  'randomPartition.by.help': ['Each category is split in the same shares.', '每个类别都按相同的比例划分。'],
  'randomPartition.group': ['Keep together', '整组划分'],
  'randomPartition.group.help': [
    'Rows with the same value, such as one patient’s, go to the same subset.',
    '取值相同的行（如同一位患者的记录）分入同一子集。',
  ],
  'randomPartition.shares': ['Shares', '比例'],
  'randomPartition.shares.help': [
    'Train, validation and test; or two numbers for train and test.',
    '依次为训练集、验证集、测试集；只填两个数时为训练集和测试集。',
  ],
  'randomPartition.seed': ['Random seed', '随机种子'],
  'randomPartition.seed.help': ['The same seed gives the same partition.', '种子相同则分区结果相同。'],
  'randomPartition.badShares': [
    'Give two or three shares, the first above zero, such as 70, 15, 15.',
    '请填写两个或三个比例，且第一个大于零，如 70, 15, 15。',
  ],
  'randomPartition.done': ['The partition is in “{name}” (seed {seed}).', '分区结果已写入“{name}”列（种子 {seed}）。'],
  'randomPartition.table': ['Subsets', '子集'],
  'randomPartition.share': ['Share', '占比'],
  'randomPartition.empty': [
    'There were too few rows or groups to put any in: {names}.',
    '行数或组数太少，以下子集为空：{names}。',
  ],
  'randomPartition.methods': [
    'The cases were assigned to subsets at random (seed {seed}), in the proportions {shares}.',
    '按 {shares} 的比例将样本随机划分为若干子集（随机种子 {seed}）。',
  ],
  'randomPartition.methods.group': [
    'Cases with the same {names} were kept together.',
    '{names} 相同的样本划入同一子集。',
  ],
  'randomPartition.methods.by': ['The assignment was stratified by {names}.', '划分时按 {names} 分层。'],
} as const satisfies Messages;
