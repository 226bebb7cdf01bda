import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'backpropagation; multilayer perceptron; MLP; ANN; feedforward network; neural network; BP',
    'BP网络; BP算法; 反向传播; 误差反向传播; 多层感知机; 人工神经网络; 前馈神经网络; 神经网络',
  ),
  called('GA-BP; genetic algorithm network', '遗传算法优化BP; 遗传神经网络', { genetic: 'start' }),
  called('Levenberg-Marquardt; LM-BP', 'LM算法', { trainer: 'lm' }),
  called('Bayesian regularisation; Bayesian regularization', '贝叶斯正则化', { trainer: 'br' }),
];
