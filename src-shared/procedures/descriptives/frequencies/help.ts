import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Count the values of categories, grades or questionnaire answers. For a measurement with many different values use {describe}, or {bin} it first. For two variables together use {crosstabs}.',
    '用于统计类别、等级或问卷选项各出现多少次。取值很多的连续变量请用{describe}，或先{bin}；同时考察两个变量请用{crosstabs}。',
  ],
  method: [
    'Each different value is counted, and listed by value or commonest first. The percent is of all rows, and the valid percent of those that are not missing.',
    '对每个不同的取值计数，按取值或按频数排列。百分比以全部行为分母，有效百分比不含缺失值。',
  ],
  reading: [
    'Report the valid percent if there are missing values. Two spellings of one category appear as two rows, and very rare categories weaken later tests: merge either with {recode}.',
    '有缺失值时应报告有效百分比。同一类别的不同写法会各占一行，过于稀少的类别会影响后续检验，均可用{recode}合并。',
  ],
};
