import type { Messages } from '@shared/locales/text';

export const messages = {
  elm: ['Extreme Learning Machine', '极限学习机'],
  'elm.help': [
    'A network with random hidden weights, or a kernel, whose output weights are solved in one step.',
    '隐含层权值随机给定（或采用核函数），一步解出输出权值的神经网络。',
  ],
  'learner.elm': ['Extreme learning machine (ELM)', '极限学习机（ELM）'],
  'learner.kelm': ['Kernel ELM', '核极限学习机（KELM）'],
  'elm.methods': [
    'An extreme learning machine ({@huang2006}) was trained to predict {target} from {inputs}.',
    '以 {inputs} 为自变量，训练极限学习机（{@huang2006}）预测 {target}。',
  ],
  'elm.plainMethods': [
    'Its {activation} hidden units had uniformly random weights, and biases within ±1; the output weights were found by ridge regression.',
    '隐含层采用 {activation} 激活函数，权值按均匀分布随机生成，阈值在 ±1 内随机生成；输出权值由岭回归求得。',
  ],
  'elm.kernelMethods': [
    'Its kernel form ({@huang2012}) was used, with a Gaussian kernel.',
    '采用其核形式（{@huang2012}），核函数为高斯核。',
  ],
  'elm.reducedMethods': [
    'Kernel units were placed on {count} evenly spaced training cases, and their weights were fitted to all cases by ridge regression with the penalty 1/C.',
    '在等间隔抽取的 {count} 个训练样本上设置核节点，并以 1/C 为惩罚系数，用全部训练样本作岭回归求其权值。',
  ],
  'elm.classMethods': [
    'Each class had an output, and the outputs were converted to probabilities by a softmax fitted on held-out cases.',
    '每个类别对应一个输出，并用留出样本拟合的 softmax 函数将输出转换为概率。',
  ],
  'elm.kernel': ['Form', '形式'],
  'elm.kernel.help': [
    'The kernel form has no random weights and is usually more accurate, but keeps its training rows.',
    '核形式不含随机权值，通常更准确，但需要保存训练样本。',
  ],
  'elm.kernel.none': ['Random hidden units (ELM)', '随机隐含层节点（ELM）'],
  'elm.kernel.rbf': ['Gaussian kernel (KELM)', '高斯核（KELM）'],
  'elm.activation': ['Hidden activation', '隐含层激活函数'],
  'elm.activation.help': ['The sigmoid is the usual choice.', '通常选用 Sigmoid 函数。'],
  'elm.activation.logsig': ['logsig (sigmoid)', 'logsig（Sigmoid）'],
  'elm.activation.tansig': ['tansig (tanh)', 'tansig（双曲正切）'],
  'elm.activation.relu': ['ReLU', 'ReLU'],
  'tuned.weightRange': ['Range of the random weights (±)', '随机权值的范围（±）'],
  'tuned.weightRange.help': [
    'Larger weights give sharper hidden units. Leave empty to tune it.',
    '权值越大，隐含层节点的响应越陡。留空则自动调整。',
  ],
  'elm.penalty': ['Weight penalty', '权值惩罚系数'],
  'elm.penalty.help': [
    'The ridge penalty on the output weights; 0 gives the original least-squares ELM. Leave empty to tune it.',
    '对输出权值的岭惩罚；取 0 即为原始的最小二乘 ELM。留空则自动调整。',
  ],
  'elm.cost': ['Cost C', '惩罚系数 C'],
  'elm.cost.help': [
    'Larger values follow the training rows more closely. Leave empty to search.',
    '取值越大，越贴合训练样本。留空则自动搜索。',
  ],
} as const satisfies Messages;
