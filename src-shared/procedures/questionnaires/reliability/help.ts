import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Check that the items of a rating scale measure one thing, and turn them into one score for each respondent. Several scales can be done at once. To see whether the items fall into the scales that you intended, use {factor}.',
    '用于检验量表的各题项是否测量同一内容，并为每位受访者计算维度得分，可一次分析多个维度。检验题项是否归入预设的维度，请用{factor}。',
  ],
  method: [
    'Cronbach’s α compares the variance of the items with that of their sum, on the respondents who answered them all. A reversed item’s answer is taken from the sum of the lowest and the highest answer. A respondent gets a score if at least three quarters of the scale’s items were answered.',
    'Cronbach α 系数比较各题项的方差与总分的方差，只使用全部题项均已作答的样本。反向题的得分为最低分与最高分之和减去原答案。至少作答四分之三题项的受访者才计算得分。',
  ],
  reading: [
    'An α of 0.7 or more is usually accepted. An item is weak if its correlation with the rest is below 0.3, or if α would rise without it. A negative correlation usually means that the item should be reversed. α also grows with the number of items, so a high α does not prove that they measure one thing.',
    'α 达到 0.7 一般即可接受。与其余题项的相关低于 0.3，或删除后 α 反而升高的题项较弱；相关为负通常说明该题应反向计分。α 也随题项数增加而增大，α 高并不证明量表是单一维度。',
  ],
};
