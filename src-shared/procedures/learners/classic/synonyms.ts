import { called } from '@shared/help/synonym';

export const synonyms = [
  called('LVQ; learning vector quantisation; learning vector quantization', '学习向量量化; 学习矢量量化', {
    method: 'lvq',
  }),
  called('perceptron', '感知机; 单层感知器', { method: 'perceptron' }),
  called('ADALINE; Widrow-Hoff', '自适应线性神经元; 线性神经网络', { method: 'adaline' }),
  called('counterpropagation; CPN', '对向传播网络; 对偶传播网络', { method: 'counterprop' }),
];
