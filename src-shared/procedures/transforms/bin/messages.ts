import type { Messages } from '@shared/locales/text';

export const messages = {
  bin: ['Bin', '分箱'],
  'bin.help': ['Group a numeric variable into ordered, labelled ranges.', '将数值变量划分为带标签的有序区间。'],
  'bin.method': ['Method', '方法'],
  'bin.method.help': ['How the cut points are placed.', '分割点的确定方式。'],
  'bin.method.width': ['Equal widths', '等宽'],
  'bin.method.count': ['Equal counts', '等频'],
  'bin.method.round': ['Round numbers', '取整分割点'],
  'bin.bins': ['Number of bins', '箱数'],
  'bin.bins.help': [
    'Tied values or round cut points can give another number.',
    '存在相同的值或分割点取整时，实际箱数可能不同。',
  ],
  'bin.cuts': ['Your own cut points', '自定义分割点'],
  'bin.cuts.help': [
    'Such as 18, 40, 65. They take the place of the method.',
    '如 18, 40, 65。填写后不再按上述方法划分。',
  ],
  'bin.table': ['Bins', '分箱结果'],
  'bin.range': ['Range', '区间'],
  'bin.note': ['A value on a cut point belongs to the bin above it.', '恰好等于分割点的值归入较高的一箱。'],
  'bin.noSpread': [
    '“{name}” cannot be binned: it has fewer than two different values.',
    '“{name}”的不同取值少于两个，无法分箱。',
  ],
  'bin.methods': [
    '{variables} {variables|was|were} grouped into ordered intervals.',
    '将 {variables} 划分为若干有序区间。',
  ],
  'bin.methods.width': [
    'The range was divided into {bins} intervals of equal width.',
    '将取值范围等分为 {bins} 个区间。',
  ],
  'bin.methods.count': [
    'Quantiles divided the cases into at most {bins} intervals of about equal frequency.',
    '以分位数为分割点，划分为至多 {bins} 个样本数大致相等的区间。',
  ],
  'bin.methods.round': [
    'The cut points were evenly spaced round numbers, chosen to give about {bins} intervals.',
    '分割点为等距的整齐数值，区间约为 {bins} 个。',
  ],
  'bin.methods.given': ['The cut points were {cuts}.', '分割点为 {cuts}。'],
} as const satisfies Messages;
