import type { Messages } from '@shared/locales/text';

export const messages = {
  outliers: ['Find Outliers', '识别异常值'],
  'outliers.help': [
    'Find values far from the rest, by standard deviations or the interquartile range, and mark or treat them.',
    '按标准差或四分位距找出远离主体的值，并加以标记或处理。',
  ],
  'outliers.method': ['Rule', '判别准则'],
  'outliers.method.help': [
    'The interquartile range is less swayed by the outliers themselves.',
    '四分位距受异常值本身的影响较小。',
  ],
  'outliers.method.sd': ['Standard deviations from the mean', '偏离平均值若干倍标准差'],
  'outliers.method.iqr': ['Interquartile ranges beyond the quartiles', '超出四分位数若干倍四分位距'],
  'outliers.limit': ['How many', '倍数'],
  'outliers.limit.help': [
    'By default 3 standard deviations, or 1.5 interquartile ranges. 2 standard deviations is stricter.',
    '默认为 3 倍标准差或 1.5 倍四分位距。取 2 倍标准差则更严格。',
  ],
  'outliers.action': ['Action', '处理方式'],
  'outliers.action.help': ['What to do with the outliers.', '如何处理异常值。'],
  'outliers.action.mark': ['Mark their rows in a new column', '在新列中标记所在行'],
  'outliers.action.blank': ['Make them missing', '设为缺失'],
  'outliers.action.cap': ['Move them to the limit', '缩尾至界限'],
  'outliers.action.deselect': ['Leave their rows out of analyses', '分析时排除所在行'],
  'outliers.action.delete': ['Delete their rows', '删除所在行'],
  'outliers.rule.sd': [
    '{count} {count|row has|rows have} a value more than {limit} standard deviations from the mean.',
    '有 {count} 行含有偏离平均值超过 {limit} 倍标准差的值。',
  ],
  'outliers.rule.iqr': [
    '{count} {count|row has|rows have} a value more than {limit} interquartile ranges beyond the quartiles.',
    '有 {count} 行含有超出四分位数 {limit} 倍四分位距的值。',
  ],
  'outliers.done.mark': ['They are marked 1 in “{names}”.', '已在“{names}”列中标记为 1。'],
  'outliers.done.blank': ['The outliers are missing in: {names}.', '以下列中的异常值已设为缺失：{names}。'],
  'outliers.done.cap': ['The outliers are moved to the limits in: {names}.', '以下列中的异常值已缩尾至界限：{names}。'],
  'outliers.fences': ['Limits for outliers', '异常值的判别界限'],
  'outliers.lower': ['Lower limit', '下限'],
  'outliers.upper': ['Upper limit', '上限'],
  'outliers.count': ['Outliers', '异常值个数'],
  'outliers.found': ['Outliers', '异常值'],
  'outliers.tooFew': [
    'With so few values, none can lie {limit} standard deviations from the mean. Use the interquartile range for: {names}.',
    '样本太少，任何值都不可能偏离平均值 {limit} 倍标准差。以下变量请改用四分位距：{names}。',
  ],
  'outliers.methods': [
    '{variables} {variables|was|were} screened for outliers, one variable at a time.',
    '对 {variables} 逐一识别异常值。',
  ],
  'outliers.methods.sd': [
    'An outlier was a value more than {limit} standard deviations from the mean.',
    '偏离平均值超过 {limit} 倍标准差的值判为异常值。',
  ],
  'outliers.methods.iqr': [
    'An outlier was a value more than {limit} interquartile ranges below the first quartile or above the third.',
    '低于下四分位数或高于上四分位数超过 {limit} 倍四分位距的值判为异常值。',
  ],
  'outliers.methods.mark': ['Rows with an outlier were marked and retained.', '含异常值的样本仅作标记，予以保留。'],
  'outliers.methods.blank': ['Outliers were set to missing.', '异常值记为缺失。'],
  'outliers.methods.cap': ['Outliers were winsorised to these limits.', '异常值缩尾至上述界限。'],
  'outliers.methods.deselect': ['Rows with an outlier were excluded from analyses.', '含异常值的样本不参与分析。'],
  'outliers.methods.delete': ['Rows with an outlier were deleted.', '含异常值的样本予以删除。'],
  'outliers.rowsNote': ['Rows with at least one outlier: {count}.', '至少含一个异常值的行数：{count}。'],
} as const satisfies Messages;
