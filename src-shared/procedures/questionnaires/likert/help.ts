import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Show how people answered a set of items that share one rating scale, such as five points from “strongly disagree” to “strongly agree”. To combine the items into a score, use {reliability}.',
    '用于展示一组等级相同的量表题的作答情况，如从“非常不同意”到“非常同意”的五级量表。将题项合成得分请用{reliability}。',
  ],
  method: [
    'Each percentage is of the people who answered that item. The scale runs from the lowest to the highest answer that was given or has a label, unless you state its ends. Answers in words are scored in their natural order.',
    '百分比以该题的作答人数为基数。除非指定最低分和最高分，量表的范围取已出现或已有标签的最低与最高答案。文字答案按其自然顺序计分。',
  ],
  reading: [
    'The further a bar lies to the right, the higher the item was rated. Look at the spread as well as the mean: a middling mean can hide two opposed camps.',
    '条形越靠右，该题得分越高。除平均值外还应看分布：平均值居中也可能是两极分化的结果。',
  ],
};
