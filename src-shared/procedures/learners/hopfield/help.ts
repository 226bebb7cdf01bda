import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Mend noisy on-off patterns, or grade cases against one ideal profile per grade. Name the rows to store, and leave the name blank in those to recall. With many labelled cases per class use {discriminant}; with no standards use {composite}.',
    '用于恢复带噪声的二值模式，或对照各等级的理想指标给样本定级。要存储的行填写名称，待识别的行名称留空。每类有大量已知样本时请用{discriminant}；没有等级标准时请用{composite}。',
  ],
  method: [
    'The named rows are stored by the projection rule or Hebb’s. Each other row is a starting state, whose neurons are updated until none changes. In a two-valued pattern, a missing value is an unknown bit.',
    '按投影规则或 Hebb 规则存储有名称的行。其余各行作为初始状态，反复更新神经元直至不再变化。二值模式中的缺失值视为未知位。',
  ],
  reading: [
    'A match of 100% means that the row settled on a stored pattern; less is a spurious state between patterns. A row equally near two is undecided. If the stored patterns are not stable, they are too many or too alike.',
    '匹配度为 100% 表示收敛到了某个存储模式，低于 100% 则是介于模式之间的伪状态；与两个模式同样接近时不作判定。若存储模式本身不稳定，说明模式过多或过于相似。',
  ],
};
