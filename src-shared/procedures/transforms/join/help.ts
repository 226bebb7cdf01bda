import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Bring together different variables about the same cases, such as output and population by region and year. For more cases of the same variables use {append}.',
    '合并同一批对象的不同变量，如按地区和年份合并产值表与人口表。变量相同、要增加样本时，请用{append}。',
  ],
  method: [
    'Rows are matched on equal keys, keeping all of this table’s rows, only the matches, or all of both. Missing keys never match. A key that repeats in the second table is refused unless you allow several matches.',
    '按关键变量相等来匹配，可保留本表全部行、仅匹配的行或两表全部行。关键变量缺失的行不参与匹配。第二个表的关键字重复时，须允许一对多才会执行。',
  ],
  reading: [
    'The result is a new dataset, and unmatched keys are named. They are often different spellings of one name: mend them with {recode} and join again.',
    '结果是新数据集，并列出未匹配的关键字。它们常常只是写法不同（如“北京”与“北京市”），可用{recode}统一后重新合并。',
  ],
};
