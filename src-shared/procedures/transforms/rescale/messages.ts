import type { Messages } from '@shared/locales/text';

export const messages = {
  rescale: ['Rescale', '标准化与归一化'],
  'rescale.help': [
    'Put variables on a common scale: z-scores, a range, or relative to the maximum, mean or first value.',
    '消除量纲：z 分数、区间归一化，或除以最大值、平均值、初值。',
  ],
  'rescale.method': ['Method', '方法'],
  'rescale.method.help': ['What is subtracted, and what the rest is divided by.', '减去什么，再除以什么。'],
  'rescale.method.z': ['Z-scores', '标准化（z 分数）'],
  'rescale.method.range': ['To a range (min-max)', '区间归一化（极差法）'],
  'rescale.method.robust': ['By median and interquartile range', '按中位数和四分位距'],
  'rescale.method.centre': ['Subtract the mean', '中心化'],
  'rescale.method.max': ['Divide by the largest absolute value', '除以最大绝对值'],
  'rescale.method.mean': ['Divide by the mean', '均值化'],
  'rescale.method.first': ['Divide by the earliest value', '初值化'],
  'rescale.method.decimal': ['Move the decimal point', '小数定标'],
  'rescale.low': ['The minimum becomes', '最小值变为'],
  'rescale.low.help': [
    'Where less is better, make this 1 and the maximum 0.',
    '对于逆向指标，可将此项设为 1，最大值设为 0。',
  ],
  'rescale.high': ['The maximum becomes', '最大值变为'],
  'rescale.high.help': ['The other end of the new range.', '新区间的另一端。'],
  'rescale.emptyRange': ['The two ends of the range must differ.', '区间的两端不能相同。'],
  'rescale.table': ['Scaling parameters', '缩放参数'],
  'rescale.centre': ['Centre', '中心'],
  'rescale.scale': ['Scale', '尺度'],
  'rescale.formula': ['New value = (value − centre) / scale.', '新值 =（原值 − 中心）/ 尺度。'],
  'rescale.formula.range': [
    'New value = {low} + ({high} − {low}) × (value − centre) / scale.',
    '新值 = {low} +（{high} − {low}）×（原值 − 中心）/ 尺度。',
  ],
  'rescale.flat': [
    'The scale would be zero or undefined, so 1 was used, for all or part of: {names}.',
    '以下变量（或其部分组）的尺度为零或无定义，已改用 1：{names}。',
  ],
  'rescale.methods': ['{variables} {variables|was|were} rescaled.', '对 {variables} 作无量纲化处理。'],
  'rescale.methods.z': [
    'Values were standardised to z scores, using the sample standard deviation.',
    '采用 z 分数标准化：减去平均值后除以样本标准差。',
  ],
  'rescale.methods.range': [
    'Min-max normalisation mapped the minimum to {low} and the maximum to {high}.',
    '采用极差法：将最小值线性变换为 {low}，最大值变换为 {high}。',
  ],
  'rescale.methods.robust': [
    'The median was subtracted, and the result divided by the interquartile range.',
    '各值减去中位数后除以四分位距。',
  ],
  'rescale.methods.centre': ['Values were centred on their mean.', '采用中心化：各值减去平均值。'],
  'rescale.methods.max': ['Values were divided by the largest absolute value.', '各值除以最大绝对值。'],
  'rescale.methods.mean': ['Values were divided by their mean.', '采用均值化：各值除以平均值。'],
  'rescale.methods.first': ['Values were divided by the earliest value.', '采用初值化：各值除以初始值。'],
  'rescale.methods.decimal': [
    'Values were divided by the smallest power of ten that brought them all below 1 in absolute value.',
    '采用小数定标：各值除以能使其绝对值均小于 1 的最小的 10 的幂。',
  ],
  'rescale.methods.flat': [
    'Where the divisor for {names} was zero or could not be computed, 1 was used.',
    '{names} 的除数为零或无法计算时，改用 1。',
  ],
} as const satisfies Messages;
