import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Get the most accurate model when the method does not matter, or a table that compares methods fairly. It takes longer than one learner, such as {network}. GA-BP, PSO-BP and learners with your own settings can take part too.',
    '不限方法、只求最准时使用，也可得到一张公平的方法对比表，耗时比{network}等单个学习器长。GA-BP、PSO-BP 以及自定义参数的学习器也可参与比较。',
  ],
  method: [
    'Each learner tunes itself and is scored on the same splits. The best one or a blend is saved, and that choice is itself cross-validated. A learner that is unfinished when the time budget ends is left out.',
    '各学习器自行调参，并在相同的划分上评分。保存最优者或其融合，这一选择本身也经过交叉验证。到时间上限仍未完成的学习器不参与比较。',
  ],
  reading: [
    'The comparison gives each test error with its 95% interval. A learner with a large p against the best one cannot be told apart from it, so prefer the simpler. Quote the saved model’s own score, since the leader’s is flattered by having been picked. In the Taylor diagram, the best model lies nearest to the observed point. The buttons at the top of the result keep any row as the model.',
    '“模型比较”表给出各学习器的测试误差及 95% 置信区间。与最优学习器比较的 p 值较大，说明两者难分高下，宜选较简单的。报告时请引用所保存模型的得分，第一名的得分因择优而偏乐观。泰勒图中离实测点最近的模型最好。点击结果顶部的按钮，可将任一学习器保留为模型。',
  ],
};
