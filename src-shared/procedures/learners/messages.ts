import type { Messages } from '../../locales/text';
import { swarmMessages } from './swarm-messages';

export const messages = {
  ...swarmMessages,
  'learners.information': ['Model information', '模型信息'],
  'learners.trials': ['Parameter search', '参数寻优结果'],
  'learners.trialsNote': [
    'The best of {count} settings come first. Each was scored on cases held out within the training set, and any that fell clearly behind on the first folds were given up and are not listed.',
    '共比较 {count} 组参数，较优者在前。每组均以训练集内部留出的样本评价；在前几折已明显落后者提前放弃，未列出。',
  ],
  'learners.heldOutMse': ['Held-out squared error (scaled)', '留出均方误差（标准化）'],
  'learners.heldOutBrier': ['Held-out Brier score', '留出 Brier 分数'],
  'learners.setting': ['{name} = {value}', '{name} = {value}'],
  'learners.tuned': [
    'Of {count} settings, the one that minimised {tuning} was chosen: {settings}.',
    '以{tuning}最小为准则，从 {count} 组参数中选定 {settings}。',
  ],
  'learners.given': ['Fixed {settings|setting|settings}: {settings}.', '固定参数：{settings}。'],
  'learners.finalModel': ['Final model: {model}.', '最终模型：{model}。'],
  'learners.centres': ['Centres, in original units', '中心（原始单位）'],
  'tuned.complexity': ['Complexity cost', '复杂度参数'],
  'tuned.complexity.help': [
    'The share of the total impurity that each further leaf must remove. Leave empty to choose by cross-validation.',
    '每增加一个叶节点至少应消除的不纯度比例。留空则通过交叉验证选择。',
  ],
  'tuned.smallestLeaf': ['Fewest cases in a leaf', '叶节点最少样本数'],
  'tuned.smallestLeaf.help': ['Larger leaves give a smoother, simpler model.', '叶节点越大，模型越平滑、越简单。'],
  'tuned.width': ['Width σ', '宽度 σ'],
  'tuned.width.help': [
    'The standard deviation of each Gaussian, in scaled units. MATLAB’s spread is 1.177 σ. Leave empty to tune it.',
    '高斯函数的标准差（标准化单位）。MATLAB 的 spread 等于 1.177σ。留空则自动调整。',
  ],
  'learners.searched': ['{name} = {value} (searched from {min} to {max})', '{name} = {value}（搜索范围 {min}～{max}）'],
} as const satisfies Messages;
