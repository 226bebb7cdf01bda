import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Find rows that were entered twice, or repeated keys such as region and year before {join} or {wide}. To combine repeats into one row use {aggregate}.',
    '查找重复录入的行，或在{join}、{wide}之前检查“地区 + 年份”等关键字是否重复。要把重复的行合为一行，请用{aggregate}。',
  ],
  method: [
    'Rows with equal values on all the compared variables are repeats of the first, or the last, of them. Rows in which those values are all missing do not count.',
    '所比较的变量取值全部相同的行，以第一行或最后一行为主个案，其余为重复。这些变量全部缺失的行不计。',
  ],
  reading: [
    'The table says which row each duplicate repeats. Mark them and look before you delete: two real cases can have the same values.',
    '结果表列出每个重复行与哪一行相同。建议先标记、查看，再删除：两个真实样本也可能取值相同。',
  ],
};
