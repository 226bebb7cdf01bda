import type { Messages } from '@shared/locales/text';

export const greyVariants = {
  'forecast.method.dgm11': ['Discrete grey model DGM(1,1)', '离散灰色模型 DGM(1,1)'],
  'forecast.members.dgm11': ['Discrete grey model DGM(1,1)', '离散灰色模型 DGM(1,1)'],
  'forecast.compare.dgm11': ['Discrete grey model DGM(1,1)', '离散灰色模型 DGM(1,1)'],
  'forecast.name.dgm11': ['DGM(1,1)', 'DGM(1,1) 模型'],
  'forecast.method.verhulst': ['Grey Verhulst model', '灰色 Verhulst 模型'],
  'forecast.members.verhulst': ['Grey Verhulst model', '灰色 Verhulst 模型'],
  'forecast.compare.verhulst': ['Grey Verhulst model', '灰色 Verhulst 模型'],
  'forecast.name.verhulst': ['the grey Verhulst model', '灰色 Verhulst 模型'],
  'forecast.method.gm1n': ['Grey model GM(1,N)', '灰色模型 GM(1,N)'],
  'forecast.members.gm1n': ['Grey model GM(1,N)', '灰色模型 GM(1,N)'],
  'forecast.compare.gm1n': ['Grey model GM(1,N)', '灰色模型 GM(1,N)'],
  'forecast.name.gm1n': ['GM(1,N)', 'GM(1,N) 模型'],
  'forecast.method.grey-markov': ['Grey-Markov model', '灰色马尔可夫模型'],
  'forecast.members.grey-markov': ['Grey-Markov model', '灰色马尔可夫模型'],
  'forecast.compare.grey-markov': ['Grey-Markov model', '灰色马尔可夫模型'],
  'forecast.name.grey-markov': ['the grey-Markov model', '灰色马尔可夫模型'],
  'forecast.response': ['GM(1,N) response', 'GM(1,N) 的还原方式'],
  'forecast.response.help': [
    'The textbook’s formula is an approximation, and can be far off. The exact one solves the fitted equation period by period.',
    '教材中的时间响应式是近似解，偏差可能很大；精确解按所拟合的差分方程逐期递推。',
  ],
  'forecast.response.textbook': ['Textbook approximation', '近似时间响应式'],
  'forecast.response.exact': ['Exact', '精确递推'],
  'forecast.states': ['Markov states', '马尔可夫状态数'],
  'forecast.states.help': [
    'Into how many equal bands the ratios to the grey trend are divided.',
    '把实际值与灰色趋势值之比等分为几个状态。',
  ],
  'grey.saturation': ['Saturation level a/b', '饱和值 a/b'],
  'grey.noSaturation': ['The fitted curve does not level off.', '拟合曲线不趋于饱和。'],
  'grey.reading.saturation': [
    'The fitted Verhulst curve levels off at {saturation}.',
    '所拟合的 Verhulst 曲线的饱和值为 {saturation}。',
  ],
  'grey.states': ['Markov states and transitions: {name}', '马尔可夫状态划分与转移概率：{name}'],
  'grey.state': ['State', '状态'],
  'grey.trendRatio': ['Ratio to the trend', '实际值与趋势值之比'],
  'grey.transitions': ['Probability of the next state', '一步转移概率'],
  'grey.corrections': ['Markov corrections: {name}', '马尔可夫修正：{name}'],
  'grey.factor': ['Correction factor', '修正系数'],
  'grey.markovFit': [
    'Each fitted value uses the state predicted from the period before, not the state observed.',
    '各期拟合值采用由上一期预测的状态，而非当期的实际状态。',
  ],
  'forecast.methods.dgm11': [
    'The discrete grey model DGM(1,1) was fitted to the accumulated series by least squares, with the first value as the initial condition.',
    '对一次累加序列用最小二乘法建立离散灰色模型 DGM(1,1)，以首期值为初始条件。',
  ],
  'forecast.methods.verhulst': [
    'The grey Verhulst model was fitted by least squares, with the observed series taken as the accumulated one, a background weight of 0.5 and the first value as the initial condition.',
    '以原始序列为一次累加序列，用最小二乘法建立灰色 Verhulst 模型，背景值权重取 0.5，以首期值为初始条件。',
  ],
  'forecast.methods.gm1n': [
    'The grey model GM(1,N) ({@deng1982}) was fitted to the accumulated series and drivers by least squares, with a background weight of 0.5 and no constant.',
    '对序列及驱动变量的一次累加序列用最小二乘法建立灰色模型 GM(1,N)（{@deng1982}），背景值权重取 0.5，不含常数项。',
  ],
  'forecast.methods.gm1n.textbook': [
    'Its values came from the approximate time-response equation.',
    '拟合值与预测值由近似时间响应式还原。',
  ],
  'forecast.methods.gm1n.exact': [
    'Its values came from solving the fitted difference equation period by period.',
    '拟合值与预测值由所拟合的差分方程逐期递推得到。',
  ],
  'forecast.methods.grey-markov': [
    'In the grey-Markov model, the trend of GM(1,1) ({@deng1982}) was multiplied by the midpoint of the most probable state of a Markov chain on the ratios of the values to that trend.',
    '灰色马尔可夫模型以 GM(1,1)（{@deng1982}）拟合趋势，对实际值与趋势值之比建立马尔可夫链，并以最可能状态的区间中点修正趋势值。',
  ],
  'forecast.methods.grey-markov.states': [
    'The range of the ratios was divided into {states} states of equal width.',
    '比值的取值范围等分为 {states} 个状态。',
  ],
} as const satisfies Messages;
