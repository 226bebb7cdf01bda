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
    'An autoencoder ({@hinton2006}) was trained to reconstruct the standardised variables.',
    '训练自编码器（{@hinton2006}）以重构标准化后的各变量。',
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
  'autoencoder.chart': ['Reconstruction error of the autoencoder and of PCA', '自编码器与主成分分析的重构误差'],
  'autoencoder.error': ['Mean squared error', '均方误差'],
  'autoencoder.errorsNote': [
    'Mean squared error of the standardised variables; the means alone give about 1. Training n = {train}; test n = {test}. The p value compares the two test errors.',
    '表中为标准化变量的均方误差，仅用均值重构时约为 1。训练集 n = {train}，测试集 n = {test}。p 值为两种方法测试误差之差的检验结果。',
  ],
  'autoencoder.trained': [
    'Its layers ({shape}, tanh units) were pretrained one at a time and then fine-tuned together by L-BFGS for at most {epochs} epochs, with early stopping (random seed {seed}).',
    '网络结构为 {shape}（tanh 节点），先逐层预训练，再用 L-BFGS 算法整体微调，最多训练 {epochs} 次并采用提前停止（随机种子 {seed}）。',
  ],
  'autoencoder.reading': [
    'On the test set, a {count}-dimensional code reconstructed the {total} variables with a mean squared error of {own}, against {pca} for as many principal components.',
    '在测试集上，{count} 维编码重构 {total} 个变量的均方误差为 {own}，相同个数的主成分为 {pca}。',
  ],
  'autoencoder.better': [
    'The error of the autoencoder was significantly lower ({p}).',
    '自编码器的误差显著较低（{p}）。',
  ],
  'autoencoder.same': ['The difference was not significant ({p}).', '两者的差异不显著（{p}）。'],
  'autoencoder.useless': [
    'Both errors were close to or above that of the variable means alone, so the codes retained little of the variance.',
    '两者的误差均接近或高于仅用均值重构的误差，编码保留的信息很少。',
  ],
  'autoencoder.worse': [
    'The error of the principal components was significantly lower ({p}).',
    '主成分的误差显著较低（{p}）。',
  ],
  'autoencoder.code': ['Code {number}', '编码 {number}'],
  'autoencoder.stopped': ['Training was interrupted by the analyst.', '训练由分析者提前中止。'],
  'autoencoder.scored': [
    'A network trained on {train} cases was compared with as many principal components on {test} randomly held-out cases, by a paired t test of their squared errors. The codes came from a network refitted without that split.',
    '以 {train} 个样本训练网络，在随机留出的 {test} 个样本上与相同个数的主成分比较，对两者的平方误差作配对 t 检验；最终的编码由不留出测试集而重新训练的网络给出。',
  ],
} as const satisfies Messages;
