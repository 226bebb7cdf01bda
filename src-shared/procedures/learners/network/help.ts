import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Predict one or several numbers, or a class, when the inputs may act in curved or combined ways. Choosing a target is enough. With only a few dozen rows, or for coefficients to report, use {linear} or {logistic}. For the future of a series use {forecast}.',
    '自变量的作用可能非线性或相互影响时，用于预测一个或多个数值，或判别类别，只需选定因变量即可运行。样本只有几十个或需要报告系数时，请用{linear}或{logistic}；预测序列的未来值请用{forecast}。',
  ],
  method: [
    'A multilayer perceptron is trained by back-propagation on scaled inputs. Left alone, it tunes several designs and their weight decay within the training rows, and averages the networks. Setting layers, a trainer, or a genetic or swarm search (GA-BP, PSO-BP) gives one network instead. The trainers have MATLAB’s names and constants, but do not match its runs step for step.',
    '对缩放后的自变量，用误差反向传播训练多层感知器。默认在训练集内部比较几种结构和权值衰减，并对多个网络取平均；指定隐含层、训练算法，或使用遗传算法、群智能优化（GA-BP、PSO-BP）后则只训练一个网络。各算法的名称和常数与 MATLAB 相同，但训练过程不会逐步一致。',
  ],
  reading: [
    'Predicted against observed values should lie near the diagonal. Importance is an input’s share of the rise in test error when inputs are shuffled, and does not show cause. Do not trust predictions that are flagged as outside the training range.',
    '预测值与实测值的散点应靠近对角线。重要性是打乱某个自变量后测试误差的增量在总增量中的占比，不代表因果关系。被标为超出训练范围的预测不可轻信。',
  ],
};
