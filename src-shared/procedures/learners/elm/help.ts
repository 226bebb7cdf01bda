import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'A quick network for numbers or classes, often set beside BP in engineering papers. The kernel form is usually the more accurate, and close to {svm}. To put several methods in one table, use {compare}.',
    '训练很快的神经网络，可预测数值或类别，工程论文中常与 BP 网络对比。核形式通常更准确，效果接近{svm}。要在一张表中比较多种方法，请用{compare}。',
  ],
  method: [
    'The hidden weights are drawn at random and left alone, and the output weights come from ridge regression. The kernel form puts a Gaussian on each training row instead, or on 1,500 of them above 3,000 rows. Settings that are left empty are searched within the training rows, on a grid or by a swarm.',
    '隐含层权值随机生成后不再调整，输出权值由岭回归求得。核形式改为在每个训练样本上放置一个高斯函数（超过 3,000 行时取其中 1,500 个）。留空的参数在训练集内部用网格或群智能算法搜索。',
  ],
  reading: [
    'Read the test scores, and report the settings that were chosen. Random weights make the plain form vary with the seed. After a swarm search, a table says whether it did better than trying settings at random.',
    '请看测试得分，并报告选定的参数。普通形式的结果随随机种子而变。使用群智能算法后，结果中有一张表说明它是否优于随机尝试参数。',
  ],
};
