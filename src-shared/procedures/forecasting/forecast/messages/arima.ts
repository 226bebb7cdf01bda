import type { Messages } from '@shared/locales/text';

export const arima = {
  'forecast.method.arima': ['ARIMA', 'ARIMA'],
  'forecast.members.arima': ['ARIMA', 'ARIMA'],
  'forecast.compare.arima': ['ARIMA', 'ARIMA'],
  'forecast.name.arima': ['ARIMA', 'ARIMA 模型'],
  'forecast.order': ['Orders p, d, q', '阶数 p, d, q'],
  'forecast.order.help': [
    'Autoregressive terms, differences and moving-average terms, such as 1, 1, 1. Left empty, they are chosen from the data.',
    '依次为自回归阶数、差分次数和移动平均阶数，如 1, 1, 1。留空则根据数据选定。',
  ],
  'forecast.seasonal': ['Seasonal orders P, D, Q', '季节阶数 P, D, Q'],
  'forecast.seasonal.help': [
    'Such as 0, 1, 1. Left empty, they are chosen with the other orders, or are zero if those are typed.',
    '如 0, 1, 1。留空则与 p, d, q 一同选定；若已填写 p, d, q，则取零。',
  ],
  'forecast.constant': ['Constant', '常数项'],
  'forecast.constant.help': [
    'It is the mean of an undifferenced series, and the drift of one that is differenced once.',
    '未差分时为序列均值，差分一次时为漂移项。',
  ],
  'forecast.constant.auto': ['Automatic', '自动'],
  'forecast.constant.on': ['Include', '包含'],
  'forecast.constant.off': ['Leave out', '不包含'],
  'forecast.badOrder': [
    'Give three orders, such as 1, 1, 1. The second is the number of differences, at most 2.',
    '请填写三个阶数，如 1, 1, 1。第二个为差分次数，最多为 2。',
  ],
  'arima.noSeason': [
    'Seasonal orders need a cycle, and this series has none. Give the seasonal period (--period).',
    '季节阶数需要季节周期，而该序列没有周期。请填写季节周期（--period）。',
  ],
  'arima.with.mean': ['{name} with a mean', '含均值的 {name}'],
  'arima.with.drift': ['{name} with drift', '含漂移项的 {name}'],
  'arima.with.constant': ['{name} with a constant', '含常数项的 {name}'],
  'arima.mean': ['Mean', '均值'],
  'arima.drift': ['Drift per period', '每期漂移'],
  'arima.constant': ['Constant', '常数项'],
  'arima.coefficients': ['ARIMA coefficients: {name}', 'ARIMA 模型的系数：{name}'],
  'arima.signs': [
    '{model}. Moving-average terms are added, as in R, Stata and EViews; SPSS gives them the opposite sign.',
    '{model}。移动平均项取加号，与 R、Stata、EViews 相同，与 SPSS 符号相反。',
  ],
  'arima.noErrors': [
    'The likelihood has no clear peak at these estimates, so no standard errors are given.',
    '似然函数在估计值处没有明确的极大值，故不给出标准误差。',
  ],
  'arima.fit': ['ARIMA fit and residual test: {name}', 'ARIMA 模型的拟合与残差检验：{name}'],
  'arima.fitNote': [
    'N counts the values after differencing, and σ² is corrected for the number of coefficients.',
    'N 为差分后的观测数，σ² 已按系数个数校正。',
  ],
  'arima.ljungBox': ['Ljung-Box Q({lags})', 'Ljung-Box Q({lags})'],
  'arima.equation': ['ARIMA equation, with lag operator B: {name}', 'ARIMA 模型方程（B 为滞后算子）：{name}'],
  'arima.searched': ['ARIMA models with the lowest AICc: {name}', 'AICc 最小的若干 ARIMA 模型：{name}'],
  'arima.reading.white': [
    'The residuals of {model} showed no significant autocorrelation (Ljung-Box Q = {q}, df = {df}, {p}).',
    '{model} 的残差未见显著的自相关（Ljung-Box Q = {q}，df = {df}，{p}）。',
  ],
  'arima.reading.correlated': [
    'The residuals of {model} were significantly autocorrelated (Ljung-Box Q = {q}, df = {df}, {p}), so the model leaves part of the dependence unexplained.',
    '{model} 的残差存在显著的自相关（Ljung-Box Q = {q}，df = {df}，{p}），模型未能充分提取序列信息。',
  ],
  'forecast.methods.arima': [
    'The ARIMA model was estimated by exact Gaussian maximum likelihood on the differenced values.',
    'ARIMA 模型对差分后的序列用精确极大似然法估计。',
  ],
  'forecast.methods.arima.drivers': [
    'It was a linear regression on the drivers with ARIMA errors.',
    '模型形式为对驱动变量的线性回归，误差项服从 ARIMA 过程。',
  ],
  'forecast.methods.arima.given': ['The orders were set in advance at {order}.', '阶数事先给定为 {order}。'],
  'forecast.methods.arima.givenSeason': [
    'The seasonal orders were set in advance at {order}.',
    '季节阶数事先给定为 {order}。',
  ],
  'forecast.methods.arima.search': [
    'The number of differences was chosen by KPSS tests at the 5% level ({@kwiatkowski1992}), and the other orders by a stepwise search for the lowest AICc ({@hyndman2008}).',
    '差分次数由 KPSS 检验（α = 0.05；{@kwiatkowski1992}）确定，其余阶数按 AICc 最小逐步搜索（{@hyndman2008}）。',
  ],
  'forecast.methods.arima.season': [
    'A seasonal difference was taken if the seasonal pattern accounted for more than {strength} of the variance about the trend.',
    '季节成分占去趋势后方差的比例大于 {strength} 时作季节差分。',
  ],
  'forecast.methods.arima.chosen': ['The final model was {model}.', '最终模型为 {model}。'],
  'forecast.methods.arima.several': ['Each series had its own model.', '各序列分别估计模型。'],
  'arima.narrow': [
    'ARIMA’s intervals take the model as true, and on short yearly series they are too narrow: the 95% ones often miss one value in four. Those of the automatic method are safer.',
    'ARIMA 的预测区间以模型正确为前提，用于较短的年度序列时偏窄：约四分之一的实际值会落在 95% 区间之外。自动方法的区间更稳妥。',
  ],
  'forecast.methods.arima.intervals': [
    'The intervals were the model’s own, for normal errors, and took the estimated coefficients and any drivers as known.',
    '预测区间由模型在正态误差假定下给出，系数估计值及驱动变量均视为已知。',
  ],
  'forecast.methods.arima.constant.on': ['It always included a constant.', '模型一律包含常数项。'],
  'forecast.methods.arima.constant.off': ['It included no constant.', '模型不含常数项。'],
} as const satisfies Messages;
