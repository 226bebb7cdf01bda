import type { Messages } from '@shared/locales/text';

export const messages = {
  moderation: ['Moderation', '调节效应'],
  'moderation.help': [
    'Test whether a predictor’s effect depends on another variable, with simple slopes.',
    '检验自变量的效应是否随另一变量而变，并作简单斜率分析。',
  ],
  'moderation.methods': [
    'Whether {moderator} moderated the association of {inputs} with {target} was tested by adding their product to the regression ({@aiken1991}).',
    '在回归中加入交互项，检验 {moderator} 对 {inputs} 与 {target} 关系的调节作用（{@aiken1991}）。',
  ],
  'moderation.moderator': ['Moderator', '调节变量'],
  'moderation.moderator.help': [
    'The variable that may strengthen or weaken the effect. It may be a number or have categories.',
    '可能增强或减弱该效应的变量，可以是数值变量或分类变量。',
  ],
  'moderation.centre': ['Centre the predictor and the moderator', '将自变量和调节变量中心化'],
  'moderation.centre.help': [
    'Each one’s coefficient is then its effect at the other’s mean. A variable with two values is left as it is. The test of moderation is the same either way.',
    '中心化后，各自的系数是另一变量取均值时的效应；只有两个取值的变量不作中心化。是否中心化不影响调节效应的检验。',
  ],
  'moderation.centred': ['{names} {names|was|were} centred at the mean.', '{names} 经中心化处理。'],
  'moderation.uncentred': [
    '{name} kept its two codes, so beside the product the other variable’s coefficient refers to a code of 0, which no case had.',
    '{name} 保持原有的两个编码；含交互项时，另一变量的系数对应于编码为 0 的情形，而样本中并无此取值。',
  ],
  'moderation.noSlope': [
    'Where {w} is “{label}”, there is only one case or one value of {x}, so no slope can be estimated. Merge that category with another, or leave its rows out.',
    '{w} 为“{label}”时只有一个样本，或 {x} 只有一个取值，无法估计斜率。请将该类别与其他类别合并，或剔除这些行。',
  ],
  'moderation.probed': [
    'The simple slope of {x} was estimated at these values of {w}: {labels}.',
    '在 {w} 的以下水平上估计 {x} 的简单斜率：{labels}。',
  ],
  'moderation.title': ['Moderation by {w} of the association between {x} and {y}', '{w} 对 {x} 与 {y} 关系的调节效应'],
  'moderation.product': ['{first} × {second}', '{first} × {second}'],
  'moderation.low': ['Low (M − 1 SD)', '低（M − 1 SD）'],
  'moderation.middle': ['Mean (M)', '中（M）'],
  'moderation.high': ['High (M + 1 SD)', '高（M + 1 SD）'],
  'moderation.least': ['Low (minimum)', '低（最小值）'],
  'moderation.greatest': ['High (maximum)', '高（最大值）'],
  'moderation.slopes': ['Simple slopes of {y} on {x}', '{x} 对 {y} 的简单斜率'],
  'moderation.chart': ['{y} against {x} at different levels of {w}', '{w} 不同水平下 {x} 与 {y} 的关系'],
  'moderation.line': ['{name}: {label}', '{name}：{label}'],
  'moderation.found': [
    '{w} moderated the association between {x} and {y} (ΔR² = {gain}; {test}).',
    '{w} 对 {x} 与 {y} 的关系有显著的调节作用（ΔR² = {gain}；{test}）。',
  ],
  'moderation.none': [
    '{w} did not significantly moderate the association between {x} and {y} (ΔR² = {gain}; {test}).',
    '{w} 对 {x} 与 {y} 关系的调节作用不显著（ΔR² = {gain}；{test}）。',
  ],
  'moderation.slope.rises': [
    'At the level “{label}” of {w}, the slope of {x} was positive (B = {b}, {p}).',
    '{w} 为“{label}”时，{x} 的斜率显著为正（B = {b}，{p}）。',
  ],
  'moderation.slope.falls': [
    'At the level “{label}” of {w}, the slope of {x} was negative (B = {b}, {p}).',
    '{w} 为“{label}”时，{x} 的斜率显著为负（B = {b}，{p}）。',
  ],
  'moderation.slope.flat': [
    'At the level “{label}” of {w}, the slope of {x} was not significant (B = {b}, {p}).',
    '{w} 为“{label}”时，{x} 的斜率不显著（B = {b}，{p}）。',
  ],
} as const satisfies Messages;
