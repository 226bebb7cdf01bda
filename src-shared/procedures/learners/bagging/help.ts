import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Steady a learner whose answers change with the sample, or study ways of fusing classifiers. For trees, {forest} is better; to combine different learners use {compare}.',
    '用于稳定随样本波动较大的学习器，或研究分类器的融合方式。基学习器是树时，{forest}更好；组合不同的学习器请用{compare}。',
  ],
  method: [
    'Each member is trained on a bootstrap sample and tuned on the rows that it missed. Answers are fused by mean, majority vote or Sugeno’s fuzzy integral, which trusts each member by its out-of-bag F score for each class.',
    '每个成员在一个自助样本上训练，并用袋外样本调参。输出按平均、多数投票或 Sugeno 模糊积分融合；模糊积分依据各成员对每一类的袋外 F 值确定其可信度。',
  ],
  reading: [
    'The fusions are scored beside the average single member, and the gap is what bagging gained. Fusions often differ by only a few rows, which is no evidence that one is better.',
    '各融合方式与单个成员的平均水平并列给出，两者之差就是集成的收益。不同融合方式往往只差几个样本，不足以说明孰优孰劣。',
  ],
};
