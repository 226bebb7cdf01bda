import type { Messages } from '@shared/locales/text';

export const messages = {
  classic: ['Classic Networks', '经典神经网络'],
  'classic.help': [
    'LVQ, the perceptron, ADALINE, counter-propagation, and Hopfield grading against the class means.',
    'LVQ、感知器、ADALINE、对向传播网络，以及按类别均值评级的 Hopfield 网络。',
  ],
  'classic.methods': [
    'A neural network was trained to predict {target} from {inputs}.',
    '以 {inputs} 为自变量，训练神经网络预测 {target}。',
  ],
  'classic.method': ['Network', '网络类型'],
  'classic.method.help': [
    'ADALINE and counter-propagation also predict numbers; the others only classes.',
    'ADALINE 和对向传播网络也可预测数值，其余只能预测类别。',
  ],
  'classic.method.lvq': ['Learning vector quantisation (LVQ)', '学习向量量化网络（LVQ）'],
  'classic.method.perceptron': ['Perceptron', '感知器'],
  'classic.method.adaline': ['ADALINE', '自适应线性网络（ADALINE）'],
  'classic.method.counterprop': ['Counter-propagation', '对向传播网络'],
  'classic.method.hopfield': ['Hopfield grading', 'Hopfield 评级网络'],
  'classic.rule': ['Learning rule', '学习规则'],
  'classic.rule.help': [
    'LVQ2.1 refines the borders between classes after LVQ1.',
    'LVQ2.1 在 LVQ1 之后进一步调整类别边界。',
  ],
  'classic.rule.lvq1': ['LVQ1', 'LVQ1'],
  'classic.rule.lvq2.1': ['LVQ1, then LVQ2.1', '先 LVQ1 后 LVQ2.1'],
  'classic.mistakes': ['Cases misclassified', '误判样本数'],
  'classic.separated': [
    'The perceptron separated the training cases after {count} {count|epoch|epochs}.',
    '感知器经过 {count} 次训练将训练样本完全分开。',
  ],
  'classic.notSeparated': [
    'The perceptron had not separated the training cases after {count} {count|epoch|epochs}, so its weights were averaged.',
    '感知器经过 {count} 次训练仍未将训练样本完全分开，故对权值取平均。',
  ],
  'classic.how.lvq': [
    'The method was learning vector quantisation ({rule}), started from k-means centres within each class.',
    '采用学习向量量化网络（{rule}），以各类别内的 k 均值聚类中心为初始原型。',
  ],
  'classic.how.perceptron': ['The network was a perceptron ({@rosenblatt1958}).', '采用感知器（{@rosenblatt1958}）。'],
  'classic.how.adaline': [
    'The network was an ADALINE, trained by the least-mean-squares rule ({@widrow1960}).',
    '采用自适应线性网络（ADALINE），用最小均方算法（{@widrow1960}）训练。',
  ],
  'classic.how.counterprop': [
    'The network was a counter-propagation network, with a competitive layer and an outstar layer.',
    '采用由竞争层和外星层构成的对向传播网络。',
  ],
  'classic.how.hopfield': [
    'A discrete Hopfield network ({@hopfield1982}) stored each class’s mean profile (storage rule: {storage}).',
    '采用离散 Hopfield 网络（{@hopfield1982}），用{storage}存储各类别的均值模式。',
  ],
} as const satisfies Messages;
