import type { Messages } from '@shared/locales/text';

export const ordinalMessages = {
  ordinal: ['The classes are ordered', '类别有序'],
  'ordinal.help': [
    'For ratings and grades. Each input gets one odds ratio, for being in a higher class.',
    '适用于满意度、等级等。每个自变量得到一个优势比，表示处于更高等级的优势。',
  ],
  'ordinal.order': ['Classes from lowest to highest', '类别顺序（从低到高）'],
  'ordinal.order.help': [
    'List them with commas between. Numbers, and answers such as “agree”, need no list.',
    '用逗号分隔。数值以及“同意”之类的答案无需填写。',
  ],
  'ordinal.needsLogit': ['Ordered classes need the logit link.', '有序类别只能使用 Logit 连接函数。'],
  'ordinal.needsOrder': [
    'List each class of “{name}” once, from lowest to highest (--order). Its classes are {labels}.',
    '请从低到高列出“{name}”的各个类别，每个一次（--order）。其类别为：{labels}。',
  ],
  'ordinal.tooMany': [
    '“{name}” has {count} values, and ordinal regression takes at most {max}. Use linear regression, or merge them.',
    '“{name}”有 {count} 个取值，而有序回归最多支持 {max} 个。请改用线性回归，或合并取值。',
  ],
  'ordinal.model': ['Ordinal logistic regression', '有序 Logistic 回归'],
  'ordinal.threshold': ['Threshold', '阈值'],
  'ordinal.location': ['Location', '位置'],
  'ordinal.note': [
    'A positive B goes with a higher class of {name} ({order}).',
    'B 为正表示 {name} 倾向于更高的等级（{order}）。',
  ],
  'ordinal.parallel': ['Parallel lines', '平行线检验'],
  'ordinal.chiSquare': ['χ²({df}) = {chiSquare}, {p}', 'χ²({df}) = {chiSquare}，{p}'],
  'ordinal.netScale': [
    'B is the number of classes gained for one unit of the predictor (a linear model).',
    'B 为自变量每增加一个单位时上升的等级数（线性模型）。',
  ],
  'ordinal.methods': [
    'The model was an ordinal logistic regression with proportional odds ({@mccullagh1980}), with the classes in the order {order}.',
    '模型为有序 Logistic 回归（比例优势模型；{@mccullagh1980}），等级顺序为 {order}。',
  ],
  'ordinal.methods.net': [
    'Those tests and their coefficients came from a linear regression of the classes, numbered in order.',
    '上述检验及其系数来自以等级序号为因变量的线性回归。',
  ],
  'ordinal.methods.ratio': [
    'Parallel lines were checked by a likelihood ratio test against a model with separate slopes at each threshold.',
    '以各阈值斜率不同的模型为对照，用似然比检验考察平行线假定。',
  ],
  'ordinal.methods.wald': [
    'Parallel lines were checked by a Wald test in a model with separate slopes at each threshold.',
    '在各阈值斜率不同的模型中，用 Wald 检验考察平行线假定。',
  ],
  'ordinal.parallelHolds': [
    'The assumption of parallel lines was not rejected ({test}).',
    '平行线假定未被拒绝（{test}）。',
  ],
  'ordinal.parallelFails': [
    'The assumption of parallel lines was rejected ({test}), so each odds ratio is an average over thresholds at which it may differ.',
    '平行线假定被拒绝（{test}），故各优势比只是不同阈值处效应的平均。',
  ],
  'ordinal.parallelDoubtful': [
    'The test of parallel lines was significant ({test}), but it is unreliable because some classes had few cases.',
    '平行线检验显著（{test}），但部分等级的样本很少，该检验并不可靠。',
  ],
  'ordinal.parallelUntested': [
    'The assumption of parallel lines could not be tested, because the data were too sparse to estimate separate slopes at each threshold.',
    '数据过于稀疏，无法估计各阈值处各自的斜率，故未能检验平行线假定。',
  ],
  'ordinal.odds': [
    'For each increase of {step} in {term}, the odds ratio for a higher class of {name} was {size} (95% CI {low} to {high}, {p}).',
    '{term} 每增加 {step}，{name} 处于更高等级的优势比为 {size}（95% 置信区间 {low}～{high}，{p}）。',
  ],
  'ordinal.categoryOdds': [
    'Where {variable} was {level} rather than {reference}, the odds ratio for a higher class of {name} was {size} (95% CI {low} to {high}, {p}).',
    '{variable} 为 {level} 者与为 {reference} 者相比，{name} 处于更高等级的优势比为 {size}（95% 置信区间 {low}～{high}，{p}）。',
  ],
  'ordinal.positive': [
    '{term} was positively associated with {name} (B = {size}, {p}).',
    '{term} 与 {name} 呈正相关（B = {size}，{p}）。',
  ],
  'ordinal.negative': [
    '{term} was negatively associated with {name} (B = {size}, {p}).',
    '{term} 与 {name} 呈负相关（B = {size}，{p}）。',
  ],
} as const satisfies Messages;
