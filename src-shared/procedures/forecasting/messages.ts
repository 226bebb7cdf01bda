import type { Messages } from '../../locales/text';

export const messages = {
  'series.target': ['Series', '待预测变量'],
  'series.target.help': ['The values to forecast.', '要预测的数值变量。'],
  'series.time': ['Time', '时间变量'],
  'series.time.help': [
    'A date or year, or a year and a month. By default, the dataset’s own time.',
    '日期、年份，或年份加月份。默认取数据集的时间变量。',
  ],
  'series.hidden': ['Hidden units', '隐含层节点数'],
  'series.hidden.help': [
    'The size of each hidden layer. Left empty, it is chosen by cross-validation, or is 16 for LSTM and GRU.',
    '各隐含层的节点数。留空则由交叉验证选定，LSTM 和 GRU 则为 16。',
  ],
  'series.period': ['Period', '时期'],
  'series.length': ['Periods', '期数'],
  'series.interpolated': ['Interpolated', '插值期数'],
  'series.series': ['Series', '序列'],
  'series.observed': ['Observed', '实际值'],
  'series.forecast': ['Forecast', '预测值'],
  'series.lag': ['Lag', '滞后期数'],
  'series.acf': ['Autocorrelation', '自相关系数'],
  'series.residualAcf': ['Residual autocorrelation: {name}', '残差自相关：{name}'],
  'series.acfInside': [
    'The dashed lines are 95% limits. No autocorrelation lies outside them.',
    '虚线为 95% 界限，各阶自相关系数均未超出。',
  ],
  'series.acfOutside': [
    'The dashed lines are 95% limits. The autocorrelation lies outside them at {lags|lag|lags} {lags}.',
    '虚线为 95% 界限，滞后 {lags} 期的自相关系数超出界限。',
  ],
  'series.standing.better': ['Better', '较优'],
  'series.standing.same': ['No clear difference', '无明确差异'],
  'series.standing.worse': ['Worse', '较差'],
  'series.notATime': [
    '“{value}” in {name} is not a year, quarter, month, date or period number.',
    '{name} 中的“{value}”不是年份、季度、月份、日期或期数。',
  ],
  'series.severalTimes': [
    '{names} do not make one time. Choose one as the time variable, or a year with its quarter or month.',
    '{names} 不能合成一个时间。请选择其中一个作为时间变量，或同时选择年份与季度（月份）。',
  ],
  'series.empty': ['The series has no values with a time.', '该序列没有带时间的有效值。'],
  'series.duplicates': [
    'More than one row has the period {periods}. If the data holds several series, name the variable that tells them apart. If the quarter, month or hour is a variable of its own, add it to the time. Otherwise remove or aggregate the repeats.',
    '时间 {periods} 出现了不止一行。若数据含多个序列，请指定分组变量；若季度、月份或小时单独成列，请一并选为时间变量；否则请删除或汇总重复行。',
  ],
  'series.uneven': [
    'The times in {name} are too unevenly spaced. Check for a mistyped one, or aggregate to whole days, months or years.',
    '{name} 的时间间隔过于不均匀。请检查是否有录入错误，或先按日、月、年汇总。',
  ],
  'series.untimed': [
    '{count} {count|row|rows} with no {name} {count|was|were} left out.',
    '剔除缺少 {name} 的 {count} 行。',
  ],
  'series.gaps': [
    '{count} missing {count|period was|periods were} filled by linear interpolation, after any seasonal adjustment, and left out of the scores.',
    '缺失的 {count} 期用线性插值填补（有季节性时先作季节调整），不计入精度评价。',
  ],
  'series.methods.someGaps': [
    'Missing periods were filled by linear interpolation, after any seasonal adjustment, and left out of the scores.',
    '缺失的时期用线性插值填补（有季节性时先作季节调整），不计入精度评价。',
  ],
  'series.stopped': [
    'The run was stopped early, so any network in it was not fully trained.',
    '运行被提前停止，其中的神经网络未充分训练。',
  ],
  'series.methods.refused': [
    'Series that the method could not take were left out, and are listed with the reasons.',
    '不满足建模条件的序列已剔除，原因见表。',
  ],
  'series.methods.tuned': [
    'Inputs and outputs were standardised, and any tuning parameters were chosen by cross-validation on blocks of consecutive training periods.',
    '输入和输出均作标准化处理，需调优的参数以连续的训练时段分块交叉验证选定。',
  ],
  'series.methods.genetic': [
    'Inputs and outputs were standardised. A genetic algorithm (population {population}, {generations} generations) chose the initial weights, and the latest {share} of the training periods were held back for early stopping.',
    '输入和输出均作标准化处理。用遗传算法（种群规模 {population}，进化 {generations} 代）优化初始权值，并留出最近 {share} 的训练时段用于提前终止。',
  ],
  'series.methods.hidden': ['The number of hidden units was {hidden}.', '隐含层节点数为 {hidden}。'],
  'series.methods.trained': [
    'The final network had tanh hidden units and linear outputs, and was trained by {trainer}.',
    '最终网络的隐含层采用双曲正切函数，输出层为线性函数，训练算法为 {trainer}。',
  ],
  'series.methods.decay': ['Its weight decay was {decay}.', '权值衰减系数为 {decay}。'],
  'series.methods.averaged': [
    'The prediction was an average, weighted by cross-validation, of these designs: {designs}.',
    '预报值为以下各结构的加权平均，权重由交叉验证确定：{designs}。',
  ],
  'series.design': [
    '{hidden} hidden units of {activation} trained by {trainer}',
    '用 {trainer} 训练的 {hidden} 个 {activation} 隐含层节点',
  ],
  'series.linearDesign': ['a linear network trained by {trainer}', '用 {trainer} 训练的线性网络'],
  'series.leftOut': ['Series left out', '未纳入分析的序列'],
  'series.othersTabled': ['The other series are summarised in the tables.', '其余序列的结果见表。'],
  'series.reason': ['Reason', '原因'],
  'series.someRefused': [
    '{count} series could not be analysed. {name}: {problem}',
    '有 {count} 个序列未能分析。{name}：{problem}',
  ],
  'series.allRefused': ['No series could be analysed. {name}: {problem}', '所有序列均无法分析。{name}：{problem}'],
  'series.tooFewToTest': [
    'The series has {count} {count|value|values}, and the test needs at least {min}.',
    '序列只有 {count} 个值，该检验至少需要 {min} 个。',
  ],
  'series.tooManyToTest': [
    'The series has {count} values, and the test takes at most {max}. Aggregate it to longer periods first.',
    '序列有 {count} 个值，该检验最多处理 {max} 个。请先按更长的时段汇总。',
  ],
  'series.constant': ['All the values of the series are the same.', '该序列的取值全部相同。'],
  'series.methods.span': ['The data ran from {from} to {to}.', '样本期为 {from} 至 {to}。'],
  'series.methods.adjusted': [
    'The p values were adjusted for the number of tests by the Benjamini-Hochberg method.',
    'p 值按检验次数用 Benjamini-Hochberg 法校正。',
  ],
} as const satisfies Messages;
