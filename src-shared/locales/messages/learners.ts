import type { Messages } from '../text';

export const messages = {
  learner: ['Learner', '学习器'],
  'learner.help': ['The method that learns from the data. It tunes itself.', '从数据中学习的方法，会自动调参。'],
  'learner.network': ['BP network', 'BP 神经网络'],
  'learner.linear': ['Ridge-penalised model', '岭惩罚线性模型'],
  'fit.onlyNumbers': [
    '{learner} predicts numbers, but {name} holds classes.',
    '{learner}只能预测数值，而 {name} 是类别。',
  ],
  'fit.onlyClasses': [
    '{learner} predicts classes, but {name} is read as a number. If its values are class codes, set the task to classification.',
    '{learner}只能预测类别，而 {name} 被视为数值。如果其取值是类别编码，请将任务设为分类。',
  ],
  'model.clusters.kmeans': ['k-means with {count} {count|cluster|clusters}', 'k 均值聚类（{count} 类）'],
  'model.clusters.som': [
    '{grid} self-organising map with {count} {count|cluster|clusters}',
    '{grid} 自组织映射（{count} 类）',
  ],
  'model.clusters.layer': ['Competitive layer with {count} {count|cluster|clusters}', '竞争网络（{count} 类）'],
  'model.clusters.art': ['ART network with {count} {count|cluster|clusters}', 'ART 网络（{count} 类）'],
  'apply.partlyPlaced': [
    'Rows with missing values of {names} were placed by the values that they have.',
    '{names} 缺失的样本已按其已有的取值归类。',
  ],
  'learner.process': ['Process neural network', '过程神经网络'],
  'learner.logistic': ['Logistic regression', 'Logistic 回归'],
  'learner.discriminant': ['Discriminant analysis', '判别分析'],
  'learner.staged': ['Staged model', '分阶段组合模型'],
} as const satisfies Messages;
