import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Reproduce a textbook or a paper that uses LVQ, the perceptron, ADALINE, counter-propagation or Hopfield grading. For accuracy, use {network} or {compare}.',
    '用于复现教材或论文中的 LVQ、感知器、ADALINE、对向传播网络或 Hopfield 分级。追求精度请用{network}或{compare}。',
  ],
  method: [
    'LVQ moves prototypes towards rows of their own class and away from others. The perceptron and ADALINE learn linear functions. Counter-propagation answers from the nearest competitive unit. Hopfield grading settles on a class’s mean profile, and gives every input an equal say.',
    'LVQ 使原型靠近同类样本、远离异类样本；感知器和 ADALINE 学习线性函数；对向传播网络由最近的竞争节点给出输出；Hopfield 分级收敛到某一类的平均模式，各自变量作用相同。',
  ],
  reading: [
    'If the perceptron never separates the training rows, the classes probably have no straight boundary, and its averaged weights are used. It is common for these networks not to beat the linear baseline.',
    '若感知器始终未能分开训练样本，各类之间多半没有线性边界，此时采用平均权值。这些网络不优于线性基准是常见的情况。',
  ],
};
