import type { Messages } from '@shared/locales/text';

export const messages = {
  modelTable: ['Models Side by Side', '模型精度对照表'],
  'modelTable.help': [
    'Set the training and test scores of the project’s models in one table, if they were tested on the same rows.',
    '将项目中在相同样本上测试的多个模型的训练集、测试集精度并列成表。',
  ],
  'modelTable.results': ['Models in the table', '表中的模型'],
  'modelTable.results.help': ['Each makes a row, in this order.', '每个模型占一行，按此顺序排列。'],
  'modelTable.training': ['Training scores too', '同时列出训练集指标'],
  'modelTable.training.help': [
    'Far better than the test scores, they show overfitting.',
    '若明显优于测试集指标，说明存在过拟合。',
  ],
  'modelTable.otherTarget': [
    '{name} predicts {target}, but {first} predicts {firstTarget}. Only models of one target can be compared.',
    '{name} 预测的是 {target}，而 {first} 预测的是 {firstTarget}。只有因变量相同的模型才能比较。',
  ],
  'modelTable.otherTask': [
    'Of {first} and {name}, one predicts {target} as a number and the other as a class, so their scores cannot be compared.',
    '{first} 与 {name} 一个将 {target} 当作数值，另一个当作类别，其指标无法比较。',
  ],
  'modelTable.untested': [
    '{name} was tested on no held-out rows. Run it again with validation.',
    '{name} 没有留出测试样本。请设定验证方式后重新运行。',
  ],
  'modelTable.otherRows': [
    '{name} and {first} were not tested on the same cases ({count} and {firstCount} of them). Run them on the same data, with the same validation, seed and handling of missing values. Cross-validation tests every case.',
    '{name} 与 {first} 的测试样本不同（分别为 {count} 个和 {firstCount} 个）。请在相同数据上，用相同的验证方式、随机数种子和缺失值处理方法重新运行；交叉验证会测试全部样本。',
  ],
  'modelTable.title': ['Performance of the models in predicting {targets}', '各模型对 {targets} 的预测性能'],
  'modelTable.model': ['Model', '模型'],
  'modelTable.train': ['Training', '训练集'],
  'modelTable.test': ['Test', '测试集'],
  'modelTable.note.cases': [
    'All models were tested on the same {count} held-out cases.',
    '各模型均在相同的 {count} 个留出样本上测试。',
  ],
  'modelTable.note.pooled': [
    'For {names}, the test scores pool the held-out predictions of several splits, and the training scores are those of the final model.',
    '{names} 的测试集指标由多次划分的留出预测合并计算，训练集指标取自最终模型。',
  ],
  'modelTable.note.pooledOnly': [
    'For {names}, the scores pool the held-out predictions of several splits.',
    '{names} 的指标由多次划分的留出预测合并计算。',
  ],
  'modelTable.note.unit': ['RMSE and MAE are in {unit}.', '均方根误差和平均绝对误差的单位为 {unit}。'],
  'modelTable.note.positive': [
    'Sensitivity and specificity take {label} as the positive class.',
    '灵敏度和特异度以 {label} 为阳性类别。',
  ],
  'modelTable.methods': ['The scores of the models were tabulated side by side.', '将各模型的精度指标并列成表。'],
  'modelTable.methods.training': ['Scores on the training cases were given too.', '同时列出训练集上的指标。'],
  'modelTable.methods.listed': ['The models were {names}.', '参与比较的模型为 {names}。'],
  'modelTable.best.rmse': [
    'For {target}, the lowest test RMSE was that of {names} ({score}).',
    '预测 {target} 时，{names} 的测试集均方根误差最小（{score}）。',
  ],
  'modelTable.best.auc': [
    'For {target}, the highest test AUC was that of {names} ({score}).',
    '预测 {target} 时，{names} 的测试集 AUC 最高（{score}）。',
  ],
  'modelTable.best.balancedAccuracy': [
    'For {target}, the highest test balanced accuracy was that of {names} ({score}).',
    '预测 {target} 时，{names} 的测试集均衡准确率最高（{score}）。',
  ],
  'modelTable.noTest': ['The differences between the models were not tested.', '模型之间的差异未作显著性检验。'],
} as const satisfies Messages;
