import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Count the answers to a question on which people could choose several options. For a question with one answer, use {frequencies}.',
    '用于统计可以选择多个选项的题目。单选题请用{frequencies}。',
  ],
  method: [
    'The question may have a column for each option, one column that lists the options chosen, or a column for each of the first, second and later choices. Respondents whose columns are all missing, as when the question was skipped, are left out. Those who saw it and chose nothing are counted.',
    '多选题可以每个选项一列，可以在一列中列出所选的全部选项，也可以第一、第二等选择各占一列。各列均缺失（如跳过该题）的受访者不计入；看到题目而未选任何选项的受访者计入基数。',
  ],
  reading: [
    'The percent of respondents says how many people chose an option, and is the one to quote. The percent of responses shares out all the choices that were made. To test whether groups differ on one option, use {crosstabs} with its column.',
    '普及率表示有多大比例的人选择了该选项，通常引用它；响应率是该选项占全部选择次数的比例。检验各组在某一选项上是否有差异，请对该列使用{crosstabs}。',
  ],
};
