import type { Messages } from '@shared/locales/text';

export const messages = {
  svm: ['Support Vector Machine', '支持向量机'],
  'svm.help': [
    'Predict a class or numbers with a kernel machine that searches for its own cost and gamma.',
    '用核方法预测类别或数值，自动搜索惩罚系数和核参数。',
  ],
  'svm.methods': [
    'A support vector machine ({@cortes1995}) was trained by sequential minimal optimisation to predict {target} from {inputs}. Kernel: {kernel}.',
    '以 {inputs} 为自变量，用序列最小优化算法训练支持向量机（{@cortes1995}）预测 {target}，核函数为{kernel}。',
  ],
  'svm.classMethods': [
    'One machine was trained for each pair of classes, and decision values were converted to probabilities by a softmax fitted on held-out cases.',
    '采用一对一策略为每两个类别训练一个分类器，并用留出样本拟合的 softmax 函数将决策值转换为概率。',
  ],
  'svm.unconverged': [
    'The optimiser reached its step limit before converging. A lower cost would let it finish.',
    '优化器在收敛前达到了步数上限。减小惩罚系数有助于收敛。',
  ],
  'svm.kernel': ['Kernel', '核函数'],
  'svm.kernel.help': ['The Gaussian kernel suits most data.', '高斯核适用于大多数数据。'],
  'svm.kernel.rbf': ['Gaussian (RBF)', '高斯核（RBF）'],
  'svm.kernel.linear': ['Linear', '线性核'],
  'svm.kernel.polynomial': ['Polynomial', '多项式核'],
  'tuned.degree': ['Degree', '多项式次数'],
  'tuned.degree.help': ['The power of the polynomial kernel.', '多项式核的次数。'],
  'tuned.cost': ['Cost C', '惩罚系数 C'],
  'tuned.cost.help': [
    'How heavily errors count against a wide margin. Leave empty to search by cross-validation.',
    '误差相对于间隔宽度的权重。留空则通过交叉验证搜索。',
  ],
  'tuned.gamma': ['Gamma', '核参数 γ'],
  'tuned.gamma.help': [
    'For standardised inputs. Larger values give a more flexible model. Leave empty to search.',
    '针对标准化后的自变量，越大模型越灵活。留空则自动搜索。',
  ],
  'tuned.epsilon': ['Epsilon', '不敏感带 ε'],
  'tuned.epsilon.help': [
    'In a regression, errors below this many standard deviations of the target cost nothing.',
    '回归时，小于该值（以因变量标准差计）的误差不计损失。',
  ],
} as const satisfies Messages;
