import type { Messages } from '@shared/locales/text';

export const grey = {
  'series.fitted': ['Fitted', '拟合值'],
  'grey.notPositive': [
    'Grey models need positive values, but the series has {value}. Add a constant first, or use another method.',
    '灰色模型要求数据均为正，但序列中有 {value}。请先加上一个常数，或改用其他方法。',
  ],
  'grey.title': ['{method} and its checks: {name}', '{method} 的参数与精度检验：{name}'],
  'grey.a': ['Development coefficient a', '发展系数 a'],
  'grey.b': ['Grey input b', '灰作用量 b'],
  'grey.c': ['C', '后验差比值 C'],
  'grey.p': ['P', '小误差概率 P'],
  'grey.meanRelativeError': ['Mean relative error', '平均相对误差'],
  'grey.relationalDegree': ['Relational degree', '关联度'],
  'grey.grade': ['Grade', '精度等级'],
  'grey.grade1': ['1 (good)', '一级（好）'],
  'grey.grade2': ['2 (pass)', '二级（合格）'],
  'grey.grade3': ['3 (marginal)', '三级（勉强合格）'],
  'grey.grade4': ['4 (fail)', '四级（不合格）'],
  'grey.gradedBy': [
    'C is the posterior variance ratio and P the small-error probability. The grade is the worst of those by C, P and the mean relative error, and describes the fit, not the accuracy of forecasts.',
    '精度等级取 C、P 和平均相对误差三者所对应等级中的最低者，反映拟合精度而非预测精度。',
  ],
  'grey.ratiosPass': [
    'Level-ratio test passed: every ratio is between {low} and {high}.',
    '级比检验通过：所有级比均在 {low} 与 {high} 之间。',
  ],
  'grey.ratiosFail': [
    'Level-ratio test failed: not every ratio is between {low} and {high}. The values were not shifted.',
    '级比检验未通过：部分级比不在 {low} 与 {high} 之间。未作平移。',
  ],
  'grey.shifted': [
    'Not every level ratio was between {low} and {high}, so {shift} was added before fitting and subtracted afterwards.',
    '部分级比不在 {low} 与 {high} 之间，故建模前加上常数 {shift}，预测后再减去。',
  ],
  'grey.rolls': [
    'Equal-dimension new information: this is the model of the last {count} values, refitted for each later step.',
    '等维新息：此为最近 {count} 期的模型，其后每预测一期重新建模一次。',
  ],
  'grey.equation': ['{method}, time-response equation: {name}', '{method} 的时间响应式：{name}'],
  'grey.residuals': ['{method}, residual check: {name}', '{method} 的残差检验：{name}'],
  'grey.relativeError': ['Relative error', '相对误差'],
  'grey.ratio': ['Level ratio', '级比'],
  'grey.ratioDeviation': ['Ratio deviation', '级比偏差'],
  'forecast.methods.gm11': [
    'The grey model GM(1,1) ({@deng1982}) was fitted to the accumulated series by least squares, with a background weight of 0.5 and the first value as the initial condition.',
    '对一次累加序列用最小二乘法建立灰色模型 GM(1,1)（{@deng1982}），背景值权重取 0.5，以首期值为初始条件。',
  ],
  'forecast.methods.gm11.window': [
    'The equal-dimension form was used, with a window of {window} values: each forecast joined the window as the oldest value left, and the model was refitted.',
    '采用等维新息模型，维数为 {window}：每预测一期即补入预测值、去掉最早一期，并重新建模。',
  ],
  'forecast.methods.gm11.shift': [
    'Wherever the level-ratio test failed, the least constant that passed it was added before fitting and subtracted afterwards.',
    '级比检验未通过时作平移变换：建模前加上使检验通过的最小常数，预测后再减去。',
  ],
  'forecast.methods.gm11.shifted': ['In the final fit that constant was {shift}.', '最终模型的平移常数为 {shift}。'],
  'forecast.methods.gm11.unshifted': [
    'The level-ratio test was not passed throughout, and the values were not shifted.',
    '级比检验未全部通过，未作平移变换。',
  ],
  'forecast.methods.gm11.passed': [
    'The data of the final fit passed the level-ratio test.',
    '最终建模数据通过级比检验。',
  ],
} as const satisfies Messages;
