import type { Messages } from '@shared/locales/text';

export const messages = {
  'subset.train': ['Training', '训练集'],
  'subset.validation': ['Validation', '验证集'],
  'subset.test': ['Test', '测试集'],
  'subset.crossValidated': ['Cross-validated', '交叉验证'],
  autoencoder: ['Autoencoder', '自编码器'],
  'autoencoder.help': [
    'A network that squeezes the variables into a few features, which can follow curves that principal components cannot.',
    '用神经网络把变量压缩为少数特征，能刻画主成分无法刻画的非线性结构。',
  ],
  'autoencoder.methods': [
    'An autoencoder was trained to rebuild the standardised values of {variables}, with random seed {seed}.',
    '训练自编码器重构 {variables} 的标准化值，随机种子为 {seed}。',
  ],
  'autoencoder.hidden': ['Encoder layers', '编码器各层节点数'],
  'autoencoder.hidden.help': [
    'The last is the code: 3 for a single layer, or 16, 3 for a stack. The decoder mirrors them.',
    '最后一层即编码层：单层填 3，栈式填 16, 3。解码器与之对称。',
  ],
  'autoencoder.epochs': ['Most epochs', '最大训练次数'],
  'autoencoder.epochs.help': [
    'Training stops sooner if held-out rows stop improving.',
    '留出样本的误差不再下降时提前停止。',
  ],
  'autoencoder.pca': ['PCA with {count} {count|component|components}', '主成分分析（{count} 个成分）'],
  'autoencoder.errors': ['Reconstruction error', '重构误差'],
  'autoencoder.chart': ['Reconstruction error beside PCA’s', '与主成分分析的重构误差对比'],
  'autoencoder.error': ['Mean squared error', '均方误差'],
  'autoencoder.errorsNote': [
    'The mean squared error of the standardised variables. Using the means alone gives about 1.',
    '标准化变量的均方误差。只用平均值重构时约为 1。',
  ],
  'autoencoder.trained': [
    'Its tanh layers ({shape}) were pretrained one by one and tuned together by L-BFGS. It was scored on {held} held-out cases, then fitted again to give the codes.',
    '网络结构为 {shape}（tanh 节点），先逐层预训练，再用 L-BFGS 整体微调；在 {held} 个留出样本上评价后，重新训练以得到编码。',
  ],
  'autoencoder.reading': [
    'On held-out cases, {count} code {count|unit rebuilds|units rebuild} the {total} variables with an error of {own}, against {pca} for as many principal components.',
    '在留出样本上，{count} 维编码重构 {total} 个变量的误差为 {own}，相同个数的主成分为 {pca}。',
  ],
  'autoencoder.better': [
    'The autoencoder keeps more, so the variables are related in curved ways.',
    '自编码器保留的信息更多，说明变量之间存在非线性关系。',
  ],
  'autoencoder.same': [
    'The two are alike, so the simpler principal components will do.',
    '两者相近，使用更简单的主成分即可。',
  ],
  'autoencoder.useless': [
    'Neither does much better than guessing each variable’s mean, so these codes keep little of the whole.',
    '两者都不比直接取各变量的平均值好多少，说明这些编码保留的整体信息很少。',
  ],
  'autoencoder.worse': [
    'Principal components do better here, and should be preferred.',
    '此处主成分效果更好，应优先使用。',
  ],
} as const satisfies Messages;
