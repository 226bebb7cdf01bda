import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Make the table that compares the models of a paper, from results that the project already holds. To have several learners fitted and their differences tested, use {compare}.',
    '用项目中已有的结果制作论文的模型对比表。若要一次拟合多种模型并检验其差异，请用{compare}。',
  ],
  method: [
    'Nothing is fitted again. Numbers get R², RMSE, MAE and MAPE; classes get accuracy, balanced accuracy, kappa and AUC, with sensitivity and specificity if there are two. Models are refused unless they were tested on the very same cases of the same target.',
    '不重新拟合。数值预测列出 R²、均方根误差、平均绝对误差和平均相对误差；分类列出准确率、均衡准确率、Kappa 系数和 AUC，二分类另列灵敏度和特异度。因变量或测试样本不完全相同的模型不予比较。',
  ],
  reading: [
    'Judge by the test scores. A small lead may be chance, and the best of many models looks somewhat better here than it will on new cases.',
    '应以测试集指标为准。微小的领先可能出于偶然；从许多模型中挑出的最优者，在新样本上的表现通常略逊于表中所示。',
  ],
};
