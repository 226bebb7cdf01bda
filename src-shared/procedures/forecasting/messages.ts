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
    'The size of each hidden layer. Left empty, it is chosen by cross-validation.',
    '各隐含层的节点数。留空则由交叉验证选定。',
  ],
  'series.period': ['Period', '期数'],
  'series.series': ['Series', '序列'],
  'series.observed': ['Observed', '实测值'],
  'series.forecast': ['Forecast', '预测值'],
  'series.lower': ['Lower', '下限'],
  'series.upper': ['Upper', '上限'],
  'series.lag': ['Lag', '滞后期数'],
  'series.acf': ['Autocorrelation', '自相关系数'],
  'series.residualAcf': ['Residual autocorrelation: {name}', '残差自相关：{name}'],
  'series.acfInside': ['No lag is outside the dashed 95% limits.', '各滞后期均未超出 95% 界限（虚线）。'],
  'series.acfOutside': [
    'Outside the dashed 95% limits at {lags|lag|lags} {lags}: the method may have missed some pattern.',
    '滞后 {lags} 期超出 95% 界限（虚线）：该方法可能遗漏了部分规律。',
  ],
  'series.standing.better': ['Better', '更好'],
  'series.standing.same': ['No clear gain', '无明显优势'],
  'series.standing.worse': ['Worse', '更差'],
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
    '{count} {count|row has|rows have} no {name} and {count|was|were} left out.',
    '有 {count} 行缺少 {name}，未参与分析。',
  ],
  'series.gaps': [
    '{count} missing {count|period was|periods were} interpolated for fitting, and not scored.',
    '有 {count} 期缺失，已插值用于拟合，但不参与评分。',
  ],
  'series.stopped': [
    'The run was stopped early, so any network in it is not fully trained.',
    '运行被提前停止，其中的神经网络未充分训练。',
  ],
  'series.leftOut': ['Series left out', '未能预测的序列'],
  'series.reason': ['Reason', '原因'],
  'series.someRefused': [
    '{count} series could not be forecast. {name}: {problem}',
    '有 {count} 个序列未能预测。{name}：{problem}',
  ],
  'series.allRefused': ['No series could be forecast. {name}: {problem}', '所有序列均无法预测。{name}：{problem}'],
} as const satisfies Messages;
