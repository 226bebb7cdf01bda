import type { Messages } from '@shared/locales/text';

export const messages = {
  'rocAnalysis.series': [
    'Since both the values and the classes varied with {time}, standard errors allowed for autocorrelation, and an area was significant only if the classes also differed net of the trend.',
    '取值和类别均随 {time} 变化，故标准误差考虑了自相关，且仅当两类在剔除趋势后仍有差异时，才认为曲线下面积显著。',
  ],
  'rocAnalysis.clustered': [
    'Standard errors, tests and intervals were clustered by {unit}.',
    '标准误差、检验和置信区间均按 {unit} 聚类计算。',
  ],
  rocAnalysis: ['ROC Curve', 'ROC 曲线'],
  'rocAnalysis.help': [
    'How well each variable alone tells two classes apart, and its best cut-off.',
    '评价各变量单独区分两个类别的能力，并给出最佳截断值。',
  ],
  'rocAnalysis.methods': [
    'The ability of {variables} to discriminate between the classes of {target} was measured by the area under the ROC curve (AUC), with DeLong’s standard error ({@delong1988}). Cut-offs maximised Youden’s index ({@youden1950}) on the same cases.',
    '以 ROC 曲线下面积（AUC）评价 {variables} 对 {target} 的区分能力，标准误差按 DeLong 法（{@delong1988}）计算；截断值取同一批样本上约登指数（{@youden1950}）最大处。',
  ],
  'rocAnalysis.target': ['State variable', '状态变量'],
  'rocAnalysis.target.help': [
    'The true class of each case. It must have two classes.',
    '每个样本的真实类别，须为二分类。',
  ],
  'rocAnalysis.table': ['Area under the ROC curve', 'ROC 曲线下面积'],
  'rocAnalysis.best': ['Optimal cut-off', '最佳截断值'],
  'rocAnalysis.falseAlarms': ['1 − specificity', '1 − 特异度'],
  'rocAnalysis.note': [
    'The positive class is “{label}”. An AUC below 0.5 means that lower values indicate it. Sensitivity and specificity are optimistic, since the cut-off was chosen on the same cases.',
    '阳性类别为“{label}”。AUC 小于 0.5 表示取值越低越倾向于阳性。截断值在同一批样本上选定，故灵敏度和特异度偏于乐观。',
  ],
  'rocAnalysis.tested': [
    'An AUC was taken to differ from 0.5 (α = 0.05) if both the Mann-Whitney test, exact in small samples, and the test based on its standard error were significant. Where a class had under 20 members or the classes did not overlap, the interval was widened to Newcombe’s.',
    'Mann-Whitney 检验（小样本时为精确检验）和基于标准误差的检验均显著时（α = 0.05），认为 AUC 不同于 0.5。某一类别不足 20 例或两类无重叠时，置信区间按 Newcombe 法放宽。',
  ],
  'rocAnalysis.empty': ['One class has no values of: {names}.', '以下变量在某一类别中没有有效值：{names}。'],
  'rocAnalysis.reading': [
    'The AUC of {name} was {auc} (95% CI {lower95} to {upper95}, {p}). Classifying values {rule} as “{label}” gave a sensitivity of {sensitivity} and a specificity of {specificity}.',
    '{name} 的 AUC 为 {auc}（95% 置信区间 {lower95}～{upper95}，{p}）。取值{rule} 时判为“{label}”，灵敏度为 {sensitivity}，特异度为 {specificity}。',
  ],
  'rocAnalysis.useless': [
    'The AUC of {name} was {auc} (95% CI {lower95} to {upper95}), which did not differ significantly from 0.5 ({p}).',
    '{name} 的 AUC 为 {auc}（95% 置信区间 {lower95}～{upper95}），与 0.5 的差异不显著（{p}）。',
  ],
  'rocAnalysis.positive': [
    'The positive class was “{label}”, and missing values were excluded variable by variable.',
    '以“{label}”为阳性类别，各变量的缺失值不参与计算。',
  ],
} as const satisfies Messages;
