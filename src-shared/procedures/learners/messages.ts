import type { Messages } from '../../locales/text';

export const messages = {
  'learners.information': ['Model information', '模型信息'],
  'learners.trials': ['Settings tried', '尝试过的参数'],
  'learners.trialsNote': [
    'The best of {count} trials come first. Each was scored on rows held out within the training rows.',
    '共尝试 {count} 组，较优者在前。每组均以训练样本内部留出的样本评分。',
  ],
  'learners.heldOutMse': ['Held-out squared error (scaled)', '留出均方误差（标准化）'],
  'learners.heldOutBrier': ['Held-out Brier score', '留出 Brier 分数'],
  'learners.setting': ['{name} = {value}', '{name} = {value}'],
  'learners.tuned': [
    'Of {count} settings tried on rows held out within the training data, the best was kept ({settings}).',
    '在训练样本内部留出的样本上比较了 {count} 组参数，取最优者（{settings}）。',
  ],
  'learners.given': ['The settings were fixed ({settings}).', '参数取固定值（{settings}）。'],
  'learners.finalModel': ['Final model: {model}.', '最终模型：{model}。'],
  'learners.centres': ['Centres, in the inputs’ units', '中心（原始单位）'],
  'tuned.complexity': ['Complexity cost', '复杂度参数'],
  'tuned.complexity.help': [
    'The share of the total impurity that each further leaf must remove. Leave empty to choose by cross-validation.',
    '每增加一个叶节点至少应消除的不纯度比例。留空则通过交叉验证选择。',
  ],
  'tuned.smallestLeaf': ['Fewest rows in a leaf', '叶节点最少样本数'],
  'tuned.smallestLeaf.help': ['Larger leaves give a smoother, simpler model.', '叶节点越大，模型越平滑、越简单。'],
  'tuned.width': ['Width σ', '宽度 σ'],
  'tuned.width.help': [
    'The standard deviation of each Gaussian, in scaled units. MATLAB’s spread is 1.177 σ. Leave empty to tune it.',
    '高斯函数的标准差（标准化单位）。MATLAB 的 spread 等于 1.177σ。留空则自动调整。',
  ],
} as const satisfies Messages;
