import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'backpropagation; multilayer perceptron; MLP; ANN; feedforward network; neural network; BP',
    'BP网络; BP算法; 反向传播; 误差反向传播; 多层感知机; 人工神经网络; 前馈神经网络; 神经网络',
  ),
  called('GA-BP; genetic algorithm network', '遗传算法优化BP; 遗传神经网络', { genetic: 'start' }),
  called('PSO-BP; particle swarm', '粒子群优化BP; 粒子群算法', { swarm: 'pso' }),
  called('SSA-BP; sparrow search', '麻雀搜索算法', { swarm: 'ssa' }),
  called('GWO-BP; grey wolf optimiser', '灰狼优化算法', { swarm: 'gwo' }),
  called('WOA-BP; whale optimisation', '鲸鱼优化算法', { swarm: 'woa' }),
  called('Levenberg-Marquardt; LM-BP', 'LM算法', { trainer: 'lm' }),
  called('Bayesian regularisation; Bayesian regularization', '贝叶斯正则化', { trainer: 'br' }),
];
