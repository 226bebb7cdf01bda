import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Often the most accurate single method for a table of some hundreds of rows or more, with thresholds, gaps and categories. It is the method of XGBoost, LightGBM and CatBoost. Like {forest}, it cannot follow a trend beyond the data. To see whether it is best for your table, use {compare}.',
    '样本在数百个以上，且存在阈值效应、缺失值或分类变量时，往往是最准确的单一方法，与 XGBoost、LightGBM、CatBoost 属于同类算法。与{forest}一样不能外推趋势。想知道它是否最适合当前数据，请用{compare}。',
  ],
  method: [
    'Each small tree is fitted to the errors that the earlier ones left, and a part of its correction is added. A split learns which way gaps should go, and parts categories into two groups. Trees are added until the error on rows held out within the training rows stops falling.',
    '每棵小树拟合此前各树留下的误差，并按学习率叠加。分裂时自动学习缺失值的去向，并把各类别分为两组。当训练集内部留出样本的误差不再下降时停止加树。',
  ],
  reading: [
    'Read the test scores, since the training scores are always flattering. The held-out curve should flatten; if it is still falling at the end, raise the learning rate. Ask for Shapley values under further output to see how each input moves the prediction.',
    '训练得分总是偏高，请看测试得分。留出误差曲线应趋于平缓；若到最后仍在下降，请调大学习率。在“更多输出”中选择 Shapley 值，可查看各自变量如何影响预测值。',
  ],
};
