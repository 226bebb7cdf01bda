import { called } from '@shared/help/synonym';

export const synonyms = [
  called('RBF; radial basis function', 'RBF神经网络; RBF网络; 径向基函数; 径向基神经网络'),
  called('GRNN; generalised regression network; generalized regression network', '广义回归神经网络', {
    method: 'grnn',
  }),
  called('PNN; probabilistic neural network', '概率神经网络', { method: 'pnn' }),
  called('WNN; wavelet neural network', '小波神经网络; 小波网络', { method: 'wavelet' }),
];
