import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Merge categories, unify spellings, reverse a scale or turn a code into a missing value. For even ranges use {bin}, and for several levels of categories {hierarchy}.',
    '用于合并类别、统一写法、反向计分或把某个代码设为缺失。等距分段请用{bin}；多级归类请用{hierarchy}。',
  ],
  method: [
    'Write a rule on each line, such as “1, 2 -> low”, “10..20 -> 2”, “>= 60 -> pass”, “missing -> 0” or “else -> other”. A range includes both ends. The first rule that fits applies, and other values stay.',
    '每行写一条规则，如“1, 2 -> 低”“10..20 -> 2”“>= 60 -> 及格”“缺失 -> 0”“其余 -> 其他”。范围包含两端。按第一条符合的规则替换，其他值不变。',
  ],
  reading: [
    'The values go into a new column unless you overwrite. It is numeric only if every value in it is a number. Run {frequencies} on it to catch values that no rule met.',
    '除非选择覆盖，结果写入新列；全部取值都是数字时才是数值型。可对新列运行{frequencies}，检查有无遗漏的取值。',
  ],
};
