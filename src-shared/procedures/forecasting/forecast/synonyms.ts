import { called } from '@shared/help/synonym';

export const synonyms = [
  called('time series; extrapolation; projection', '时间序列; 时间序列分析; 预测; 趋势预测; 趋势外推'),
  called('GM(1,1); grey model; gray model; grey forecast; grey prediction', '灰色预测; 灰色模型; 灰色系统', {
    method: 'gm11',
  }),
  called('ARIMA; SARIMA; ARIMAX; ARMA; Box-Jenkins', 'ARIMA模型; 季节ARIMA; 差分自回归移动平均', { method: 'arima' }),
  called('DGM(1,1); discrete grey model', '离散灰色模型', { method: 'dgm11' }),
  called('Verhulst; S-curve', '灰色Verhulst; 饱和增长; S形曲线', { method: 'verhulst' }),
  called('GM(1,N); multivariate grey model', '多变量灰色模型', { method: 'gm1n' }),
  called('grey-Markov; Markov chain', '灰色马尔可夫; 灰色马尔科夫', { method: 'grey-markov' }),
  called('forecast combination; combined forecast', '组合预测; 组合模型; 加权组合', { method: 'combination' }),
  called('exponential smoothing; ETS; Holt-Winters', '指数平滑; 霍尔特-温特斯', { method: 'ets' }),
  called('neural network forecast; NAR', '神经网络预测; BP预测; 滚动预测', { method: 'network' }),
  called('LSTM; long short-term memory; RNN; deep learning forecast', '长短期记忆网络; 循环神经网络', {
    method: 'lstm',
  }),
  called('GRU; gated recurrent unit', '门控循环单元', { method: 'gru' }),
  called('Volterra filter', 'Volterra滤波; Volterra级数; 混沌预测', { method: 'volterra' }),
];
