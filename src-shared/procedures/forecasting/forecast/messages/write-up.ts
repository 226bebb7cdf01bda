import type { Messages } from '@shared/locales/text';

export const writeUp = {
  'forecast.name.auto': ['the automatic method', '自动方法'],
  'forecast.name.gm11': ['GM(1,1)', 'GM(1,1) 模型'],
  'forecast.name.network': ['the BP network', 'BP 神经网络'],
  'forecast.name.learner': ['the autoregressive model ({learner})', '{learner} 自回归模型'],
  'forecast.name.volterra': ['the Volterra filter', 'Volterra 滤波器'],
  'forecast.name.naive': ['the naive method', '朴素法'],
  'forecast.name.drift': ['the drift method', '漂移法'],
  'forecast.name.mean': ['the mean method', '均值法'],
  'forecast.name.theta': ['the Theta method', 'Theta 法'],
  'forecast.name.ets': ['exponential smoothing', '指数平滑法'],
  'forecast.name.combination': ['the weighted combination', '加权组合法'],
  'forecast.methods.by': ['Each group of {names} formed a series of its own.', '按 {names} 分组，每组构成一个序列。'],
  'forecast.methods': [
    '{target} {target|was|were} forecast {horizon} {horizon|period|periods} ahead, with 80% and 95% prediction intervals.',
    '对 {target} 作未来 {horizon} 期的预测，并给出 80% 和 95% 预测区间。',
  ],
  'forecast.methods.span': [
    'The data covered {count} periods, from {from} to {to}.',
    '样本期为 {from} 至 {to}，共 {count} 期。',
  ],
  'forecast.methods.lengths': ['The series covered {lengths} periods.', '各序列的长度为 {lengths} 期。'],
  'forecast.methods.separate': ['Each series was modelled separately.', '各序列分别建模。'],
  'forecast.methods.ranges': [
    'Figures that differed between series are given below as ranges.',
    '下文中因序列而异的取值以范围表示。',
  ],
  'forecast.methods.shares': [
    'The variables were converted to shares of their total, and the forecasts were rescaled to sum to the whole.',
    '各变量先换算为占总量的份额，预测值再作归一化，使份额之和不变。',
  ],
  'forecast.methods.inLogs': ['The shares were modelled on the logarithmic scale.', '对份额的对数建模。'],
  'forecast.methods.vector': [
    'The variables were modelled jointly, each from the lagged values of all.',
    '各变量联合建模，以全部变量的滞后值为输入。',
  ],
  'forecast.methods.season.off': ['No seasonal adjustment was made.', '未作季节调整。'],
  'forecast.methods.season.none': [
    'No seasonal pattern of period {period} was established (which took two whole cycles and an F test on the changes), so no adjustment was made.',
    '未检出周期为 {period} 的季节性（须有两个完整周期，并通过对逐期变化量的 F 检验），故未作季节调整。',
  ],
  'forecast.methods.season.found': [
    'An F test on the changes found a seasonal pattern of period {period}.',
    '对逐期变化量的 F 检验表明存在周期为 {period} 的季节性。',
  ],
  'forecast.methods.season.some': [
    'An F test on the changes found a seasonal pattern of period {period} in some of the series.',
    '对逐期变化量的 F 检验表明，部分序列存在周期为 {period} 的季节性。',
  ],
  'forecast.methods.season.adjusted': [
    'Seasonal indices ({kinds}) were estimated by classical decomposition, removed before fitting and restored afterwards, for {adjusted}; the naive method repeated the last cycle, and no adjustment was made for {ignoring}.',
    '用经典分解法估计季节指数（{kinds}）；{adjusted} 对季节调整后的序列建模，预测后再还原季节成分，朴素法沿用最近一个周期的值，{ignoring} 不作季节调整。',
  ],
  'forecast.methods.chosen': ['The forecasts were made by {method}.', '预测方法为 {method}。'],
  'forecast.methods.latest': ['It was fitted to the latest {most} periods only.', '该方法仅用最近 {most} 期建模。'],
  'forecast.methods.mixture': [
    'The mixture was a weighted mean of five forecasts: (1) the Theta method ({@assimakopoulos2000}); (2) drift, with the mean change multiplied by t²/(1 + t²), where t is its t statistic; (3) exponential smoothing with an additive damped trend ({@gardner1985}), fitted by maximum likelihood; (4) drift by the recent change, an exponentially weighted mean with discount factor 0.6; and (5) growth at the recent logarithmic rate, weighted likewise with factor 0.75, at least −0.1, and compounded at a rate of at most 0.2 that shrank by 5% a period. Forecast (3) had weight 1/3, (1) and (2) each had (1 − s²)/3, and (4) and (5) each had s²/3, where s is the squared mean of the logarithmic changes divided by their mean square, both with discount factor 0.85.',
    '经典方法的组合取五种预测的加权平均：①Theta 法（{@assimakopoulos2000}）；②漂移法，平均增量乘以 t²/(1 + t²)，t 为其 t 统计量；③加法阻尼趋势指数平滑（{@gardner1985}），用极大似然法估计；④按近期增量外推，近期增量为折扣系数 0.6 的指数加权平均；⑤按近期对数增长率外推，其折扣系数为 0.75，下限为 −0.1，复合增长率上限为 0.2 且逐期衰减 5%。③的权重为 1/3，①、②各为 (1 − s²)/3，④、⑤各为 s²/3，其中 s 为对数增量的均值平方与均方之比（折扣系数均为 0.85）。',
  ],
  'forecast.methods.auto.notPositive': [
    'Where the modelled values were not all positive, s came from the plain changes, and (4) took the place of (5).',
    '建模数据不全为正时，s 由原始增量计算，并以④代替⑤。',
  ],
  'forecast.methods.auto.notDamped': [
    'With fewer than five values, (2) took the place of (3).',
    '序列不足五期时，以②代替③。',
  ],
  'forecast.methods.auto.seasonal': [
    'With a seasonal pattern, these weights were halved, and the other half went to the seasonal exponential smoothing model with the lowest AICc ({@hyndman2002}), namely {forms}.',
    '存在季节性时，上述权重减半，另一半赋予 AICc 最小的季节指数平滑模型（{@hyndman2002}），即 {forms}。',
  ],
  'forecast.methods.auto.weights': [
    'The final weights of (1) to (5) were {weights}.',
    '①至⑤的最终权重依次为 {weights}。',
  ],
  'forecast.methods.mean': [
    'The mean method forecast the mean of all past values.',
    '均值法以全部历史值的均值作为预测值。',
  ],
  'forecast.methods.network': [
    'In {name}, the inputs were lagged values of the series.',
    '{name} 以序列的滞后值为输入。',
  ],
  'forecast.methods.network.lagSearch': [
    'The number of lags was chosen by cross-validation from {lags}, as far as the length of the series allowed.',
    '在序列长度允许的范围内，滞后阶数由交叉验证从 {lags} 中选定。',
  ],
  'forecast.methods.network.hiddenSearch': [
    'The size of the one hidden layer was chosen by cross-validation from {sizes}.',
    '采用单隐含层，其节点数由交叉验证从 {sizes} 中选定。',
  ],
  'forecast.methods.lags': ['The number of lags was {lags}.', '滞后阶数为 {lags}。'],
  'forecast.methods.lagsChosen': ['In the final fit, the number of lags was {lags}.', '最终模型的滞后阶数为 {lags}。'],
  'forecast.methods.difference.auto': [
    'First differences were taken if the lag-one autocorrelation exceeded 0.5 − 1/n.',
    '一阶自相关系数大于 0.5 − 1/n 时先作一阶差分。',
  ],
  'forecast.methods.difference.on': ['The model was fitted to the first differences.', '对一阶差分序列建模。'],
  'forecast.methods.difference.off': ['The series was not differenced.', '序列未作差分。'],
  'forecast.methods.differenced.all': ['The final fit was to the differences.', '最终模型采用差分序列。'],
  'forecast.methods.differenced.some': [
    'The final fit was to the differences for some series, and to the levels for others.',
    '最终模型对部分序列作了差分。',
  ],
  'forecast.methods.differenced.none': ['The final fit was to the levels.', '最终模型未作差分。'],
  'forecast.methods.strategy.recursive': [
    'Later periods were forecast recursively, with each forecast fed back as an input.',
    '多步预测采用递归法，即以预测值作为下一步的输入。',
  ],
  'forecast.methods.strategy.direct': [
    'Later periods were forecast directly, with a separate model for each step ahead.',
    '多步预测采用直接法，即对每个步长分别建模。',
  ],
  'forecast.methods.volterra': [
    'A second-order Volterra filter was fitted to the standardised lagged values by recursive least squares, and its forecasts were fed back, within the observed range widened by a quarter on each side.',
    '对标准化后的滞后值用递推最小二乘法拟合二阶 Volterra 滤波器，递归预测，预测值限制在观测范围两端各外延四分之一的区间内。',
  ],
  'forecast.methods.volterra.lagRule': [
    'It took as many lags, up to {mostLags}, as left {valuesPerTerm} values for each coefficient.',
    '滞后阶数在不超过 {mostLags} 且每个系数至少有 {valuesPerTerm} 个观测值的条件下取最大。',
  ],
  'forecast.methods.naive': ['The naive method repeated the last value.', '朴素法沿用最近一期的观测值。'],
  'forecast.methods.drift': ['The drift method continued the mean change per period.', '漂移法按每期平均增量外推。'],
  'forecast.methods.theta': [
    'The Theta method ({@assimakopoulos2000}) added half the slope of the linear trend to simple exponential smoothing, fitted by maximum likelihood.',
    'Theta 法（{@assimakopoulos2000}）在简单指数平滑（极大似然估计）的基础上叠加线性趋势斜率的一半。',
  ],
  'forecast.methods.ets': [
    'Exponential smoothing models ({@hyndman2002}) were fitted by maximum likelihood, and the forms of the error, the trend and any season were chosen by AICc.',
    '用极大似然法拟合指数平滑模型（{@hyndman2002}），误差、趋势和季节成分的形式按 AICc 选择。',
  ],
  'forecast.methods.ets.chosen': ['The final {forms|form was|forms were} {forms}.', '最终选定的形式为 {forms}。'],
  'forecast.methods.combination': [
    'The combination ({@bates1969}) was a weighted mean of the forecasts of {members}.',
    '组合预测值（{@bates1969}）为 {members} 预测值的加权平均。',
  ],
  'forecast.methods.weighting.equal': ['The weights were equal.', '各方法权重相等。'],
  'forecast.methods.weighting.typed': [
    'The weights were set in advance at {weights}.',
    '权重事先给定，依次为 {weights}。',
  ],
  'forecast.methods.weighting.inverse-error': [
    'The weights ({weights}) were inversely proportional to each method’s sum of squared forecast errors from up to {most} earlier origins.',
    '权重（依次为 {weights}）与各方法在此前至多 {most} 个起点上的预测误差平方和成反比。',
  ],
  'forecast.methods.weighting.optimal': [
    'The weights ({weights}) were those, non-negative and summing to one, that minimised the squared forecast errors from up to {most} earlier origins.',
    '权重（依次为 {weights}）在非负且和为 1 的约束下，使此前至多 {most} 个起点上的预测误差平方和最小。',
  ],
  'forecast.methods.backtested': [
    'Accuracy was assessed by the mean absolute scaled error (MASE; {@hyndman2006}) in a backtest from {origins} rolling {origins|origin|origins}, at each of which every choice was made anew from the earlier values alone. The methods compared were {rivals}.',
    '从 {origins} 个滚动起点回测，各起点仅用此前的数据重新选择并估计模型，以平均绝对标度误差（MASE；{@hyndman2006}）评价精度，并与 {rivals} 比较。',
  ],
  'forecast.methods.testOrigins': [
    'The difference from the best of the naive, drift and mean benchmarks was tested at the 5% level by a paired t test over origins, allowing for their overlap.',
    '与朴素法、漂移法、均值法中最优者的差异，以各起点为单位作配对 t 检验（α = 0.05），并校正起点间的重叠。',
  ],
  'forecast.methods.testSeries': [
    'The difference from the best of the naive, drift and mean benchmarks was tested at the 5% level by a paired t test over series; a gain also had to hold over origins, or after allowing for the correlation between series.',
    '与朴素法、漂移法、均值法中最优者的差异，以各序列为单位作配对 t 检验（α = 0.05）；判为较优还须以起点为单位的检验显著，或校正序列间相关后仍显著。',
  ],
  'forecast.methods.untested': ['The data were too short for a backtest.', '序列过短，未作回测。'],
  'forecast.methods.intervals': [
    'The intervals extended {narrow} and {wide} standard errors on each side, with the standard errors estimated from the recent changes in the series.',
    '预测区间的半宽分别为 {narrow} 倍和 {wide} 倍标准误差，标准误差由序列的近期变化量估计。',
  ],
  'forecast.methods.calibrated': [
    'The intervals extended {narrow} and {wide} standard errors on each side, with the standard errors estimated from the recent changes in the series and calibrated on the backtest errors.',
    '预测区间的半宽分别为 {narrow} 倍和 {wide} 倍标准误差，标准误差由序列的近期变化量估计，并用回测误差校准。',
  ],
  'forecast.methods.truncated': [
    'The intervals were truncated at zero for data that had never been negative.',
    '历史数据均非负时，预测区间在零处截断。',
  ],
  'forecast.methods.floored': [
    'Forecasts and intervals were truncated at zero for data that had never been negative.',
    '历史数据均非负时，预测值和预测区间在零处截断。',
  ],
  'forecast.methods.bounded': [
    'The intervals were truncated to the range that a share can take.',
    '预测区间按份额的取值范围截断。',
  ],
  'forecast.methods.negative': [
    'Forecasts and intervals were allowed to fall below zero.',
    '预测值和预测区间允许为负。',
  ],
  'forecast.shareOf': ['The share of {name}', '{name} 的份额'],
  'forecast.inGroup': ['{variable} for {group}', '{group} 的 {variable}'],
  'forecast.reading': [
    '{name} is forecast to go from {last} in {from} to {point} in {to} ({limits}).',
    '{name} 在 {from} 为 {last}，{to} 的预测值为 {point}（{limits}）。',
  ],
  'forecast.limits.both': ['95% prediction interval {low} to {high}', '95% 预测区间 {low}～{high}'],
  'forecast.limits.upper': ['upper 95% prediction limit {high}', '95% 预测上限为 {high}'],
  'forecast.limits.lower': ['lower 95% prediction limit {low}', '95% 预测下限为 {low}'],
  'forecast.limits.none': ['the past errors gave no basis for an interval', '历史误差不足以估计预测区间'],
  'forecast.reading.better': [
    'The MASE of {method} in the backtest was {error}, significantly lower than the {rivalError} of the best benchmark, {rival}.',
    '{method} 的回测 MASE 为 {error}，显著低于最优基准（{rival}）的 {rivalError}。',
  ],
  'forecast.reading.same': [
    'The MASE of {method} in the backtest was {error}, against {rivalError} for the best benchmark, {rival}; no difference was established.',
    '{method} 的回测 MASE 为 {error}，最优基准（{rival}）为 {rivalError}，尚不能认为二者存在差异。',
  ],
  'forecast.reading.worse': [
    'The MASE of {method} in the backtest was {error}, higher than the {rivalError} of the best benchmark, {rival}.',
    '{method} 的回测 MASE 为 {error}，高于最优基准（{rival}）的 {rivalError}。',
  ],
  'forecast.reading.untested': [
    'The data were too short to compare the method with the benchmarks.',
    '序列过短，未能将该方法与基准方法比较。',
  ],
  'forecast.reading.pooled': ['The backtest errors below are means over the series.', '以下回测误差为各序列的平均值。'],
  'forecast.reading.mae': ['The mean absolute error in the backtest was {error}.', '回测的平均绝对误差为 {error}。'],
  'forecast.reading.smape': [
    'The symmetric mean absolute percentage error (sMAPE) was {error}.',
    '对称平均绝对百分比误差（sMAPE）为 {error}。',
  ],
  'forecast.methods.drivers': [
    'The {names|driver was|drivers were} {names}, with any gaps interpolated.',
    '驱动变量为 {names}，如有缺失则插值填补。',
  ],
  'forecast.methods.drivers.forecast': [
    'Future values of {names} that were not given were forecast by the automatic method, in the backtest too.',
    '{names} 未给定的未来值用自动方法预测，回测中亦同。',
  ],
  'forecast.backtestDrivers': [
    'The backtest used the drivers’ observed values as far ahead as their future values were given, so it is conditional on them.',
    '在给定了驱动变量未来值的步长内，回测采用驱动变量的实际值，故为条件预测的精度。',
  ],
} as const satisfies Messages;
