import type { Messages } from '../text';

export const writeUpSeries = {
  'forecast.methods': [
    '{target} {target|was|were} forecast {horizon} {horizon|period|periods} ahead, with 80% and 95% prediction intervals.',
    '对 {target} 作未来 {horizon} 期的预测，并给出 80% 和 95% 预测区间。',
  ],
  'forecast.methods.span': [
    'The series covers {count} periods, from {from} to {to}.',
    '序列自 {from} 至 {to}，共 {count} 期。',
  ],
  'forecast.methods.separate': ['Each of the {count} series was modelled separately.', '{count} 个序列分别建模。'],
  'forecast.methods.shares': [
    'The {count} series were forecast as shares of their total.',
    '{count} 个序列按其占总量的份额进行预测。',
  ],
  'forecast.methods.vector': ['The {count} series were modelled jointly.', '{count} 个序列联合建模。'],
  'forecast.methods.auto': [
    'The forecast is a robust combination of simple trend and smoothing methods.',
    '预测值为多种简单趋势与平滑方法的稳健组合。',
  ],
  'forecast.methods.gm11': [
    'A grey model GM(1,1) was fitted to the accumulated series by least squares.',
    '对一次累加序列用最小二乘法建立灰色模型 GM(1,1)。',
  ],
  'forecast.methods.mean': ['The mean of the series was taken as its forecast.', '以序列的均值作为预测值。'],
  'forecast.methods.network': [
    'A model ({learner}) was trained to predict the series from its own earlier values.',
    '以序列的历史值为输入，训练{learner}进行预测。',
  ],
  'forecast.methods.volterra': [
    'A second-order Volterra filter was fitted to the lagged values.',
    '对滞后值拟合二阶 Volterra 滤波器。',
  ],
  'forecast.methods.naive': [
    'The naive method, which repeats the last value or cycle, was used.',
    '采用朴素法，即沿用最近一期或最近一个周期的观测值。',
  ],
  'forecast.methods.drift': [
    'The drift method, which continues the mean change per period, was used.',
    '采用漂移法，即按每期平均变化量外推。',
  ],
  'forecast.methods.theta': [
    'The Theta method, exponential smoothing with half the linear trend, was used.',
    '采用 Theta 法，即在指数平滑的基础上叠加一半线性趋势。',
  ],
  'forecast.methods.ets': [
    'An exponential smoothing model was fitted by maximum likelihood, its form chosen by AICc.',
    '用极大似然法拟合指数平滑模型，模型形式按 AICc 选择。',
  ],
  'forecast.methods.combination': [
    'The forecast is a weighted combination of {members} (weights: {weighting}).',
    '预测值为{members}的加权组合（权重：{weighting}）。',
  ],
  'forecast.methods.backtested': [
    'Accuracy was assessed by rolling-origin evaluation against the naive, drift and mean methods, and the intervals were calibrated on those errors.',
    '采用滚动起点回测评价精度，与朴素法、漂移法、均值法比较，并用回测误差校准预测区间。',
  ],
  'forecast.reading': [
    '{name} is forecast to go from {last} in {from} to {point} in {to} (95% interval {low} to {high}).',
    '预计 {name} 将由 {from} 的 {last} 变为 {to} 的 {point}（95% 预测区间 {low} 至 {high}）。',
  ],
  'forecast.reading.error': [
    'Forecasts made the same way from earlier periods were off by {error} on average (sMAPE).',
    '用同样方法从以往时点作出的预测，平均相对误差（sMAPE）为 {error}。',
  ],

  'response.methods': [
    '{target} was forecast from its latest {lags} {lags|value|values}, with a separate model ({learner}) for each lead time ({lead}, in time steps).',
    '以 {target} 最近 {lags} 期的值为输入，对每个预见期（{lead} 个时段）分别建立{learner}预报模型。',
  ],
  'response.methods.drivers': ['The same lags of {names} were inputs too.', '输入还包括 {names} 相同阶数的滞后值。'],
  'response.methods.split': [
    'At the shortest lead time, {trainingCount} periods trained the model and {testCount} others tested it.',
    '在最短预见期下，{trainingCount} 个时段用于训练，另外 {testCount} 个时段用于测试。',
  ],
  'response.methods.stations': [
    'Each of the {count} stations had its own models, tested on periods that they were not trained on.',
    '{count} 个站点分别建模，并用未参与训练的时段测试。',
  ],
  'response.methods.events': [
    'Each flood event was used whole, for either training or testing.',
    '每场洪水整体划入训练集或测试集。',
  ],
  'response.methods.scores': [
    'Forecasts were scored by the Nash-Sutcliffe efficiency (NSE), beside persistence and a linear model, and by the share of peaks forecast within {tolerance}%.',
    '以确定性系数（NSE）和洪峰合格率（许可误差 {tolerance}%）评定精度，并与持续性预报和线性模型比较。',
  ],
  'response.reading.error': [
    'At lead time {lead}, forecasts of {name} have a typical error (RMSE) of {rmse} in the test period.',
    '预见期为 {lead} 时，{name} 在测试期的均方根误差为 {rmse}。',
  ],
  'response.reading.peaks': [
    '{count} of {total} {total|peak|peaks} {count|is|are} within the tolerance.',
    '{total} 次洪峰中有 {count} 次合格。',
  ],
  'response.reading.outlook': [
    'The forecast for {time} is {point} (95% interval {low} to {high}).',
    '{time} 的预报值为 {point}（95% 预测区间 {low} 至 {high}）。',
  ],

  'phase.methods': [
    'The phase space of {target} was reconstructed by delay embedding, and its correlation dimension was estimated by the Grassberger-Procaccia algorithm.',
    '用延迟坐标法对 {target} 进行相空间重构，并用 G-P 算法估计关联维数。',
  ],
  'phase.methods.embedding': [
    'With a delay of {delay} and an embedding dimension of {embedding}, a second-order Volterra filter was fitted to the first {count} of {total} periods, and scored one step ahead on the rest.',
    '取延迟时间 {delay}、嵌入维数 {embedding}，用 {total} 期中的前 {count} 期拟合二阶 Volterra 滤波器，并在其余各期上检验单步预测。',
  ],
  'phase.reading': [
    'One step ahead, the Volterra filter has a typical error (RMSE) of {rmse}, against {linear} for a linear model and {persistence} for repeating the last value.',
    'Volterra 滤波器单步预测的均方根误差为 {rmse}，线性模型为 {linear}，持续性预报为 {persistence}。',
  ],
} as const satisfies Messages;
