import type { Messages } from '@shared/locales/text';

export const messages = {
  'rocAnalysis.series': [
    'Both the values and the classes follow {time}, so standard errors allow for autocorrelation, and an area is significant only if the classes also differ net of the trend.',
    '取值和类别均随 {time} 变化，故标准误差考虑了自相关，且两类在剔除趋势后仍有差异时，面积才算显著。',
  ],
  'rocAnalysis.clustered': [
    'Standard errors, tests and intervals are clustered by {unit}.',
    '标准误差、检验和置信区间均按 {unit} 聚类计算。',
  ],
  rocAnalysis: ['ROC Curve', 'ROC 曲线'],
  'rocAnalysis.help': [
    'How well each variable alone tells two classes apart, and its best cut-off.',
    '评价各变量单独区分两个类别的能力，并给出最佳截断值。',
  ],
  'rocAnalysis.methods': [
    'The power of {variables} to tell the classes of {target} apart was measured by the area under the ROC curve, with DeLong’s standard error. Cut-offs maximise Youden’s index on the same cases.',
    '用 ROC 曲线下面积评价 {variables} 对 {target} 的区分能力，标准误差按 DeLong 法计算；截断值取同一批样本上约登指数最大处。',
  ],
  'rocAnalysis.target': ['State variable', '状态变量'],
  'rocAnalysis.target.help': [
    'The true class of each case. It must have two classes.',
    '每个样本的真实类别，须为二分类。',
  ],
  'rocAnalysis.table': ['Area under the curve', '曲线下面积'],
  'rocAnalysis.best': ['Best cut-off', '最佳截断值'],
  'rocAnalysis.falseAlarms': ['1 − specificity', '1 − 特异度'],
  'rocAnalysis.note': [
    'The positive class is “{label}”. An area below 0.5 means that low values point to it. The cut-off was chosen on these cases, so it will do a little worse on new ones.',
    '阳性类别为“{label}”。面积小于 0.5 表示取值越低越倾向于阳性。截断值是在这些样本上选出的，用于新样本时效果会略差。',
  ],
  'rocAnalysis.tested': [
    'An area differs from 0.5 if both the Mann-Whitney test (exact in small samples) and the test by its standard error say so. With fewer than 20 cases in a class, or no overlap, its interval is widened to Newcombe’s.',
    '曼-惠特尼检验（小样本时为精确检验）和基于标准误差的检验均显著时，才认为面积不同于 0.5。某一类别不足 20 例或两类无重叠时，置信区间按 Newcombe 法放宽。',
  ],
  'rocAnalysis.empty': ['One class has no values of: {names}.', '以下变量在某一类别中没有有效值：{names}。'],
  'rocAnalysis.reading': [
    '{name} has an area of {auc} (95% interval {lower95} to {upper95}). Calling a case “{label}” when it is {rule} gives a sensitivity of {sensitivity} and a specificity of {specificity}.',
    '{name} 的曲线下面积为 {auc}（95% 置信区间 {lower95}～{upper95}）。取值{rule} 时判为“{label}”，灵敏度为 {sensitivity}，特异度为 {specificity}。',
  ],
  'rocAnalysis.useless': [
    '{name} has an area of {auc} (95% interval {lower95} to {upper95}), which is not clearly better than chance.',
    '{name} 的曲线下面积为 {auc}（95% 置信区间 {lower95}～{upper95}），未显著优于随机判断。',
  ],
} as const satisfies Messages;
