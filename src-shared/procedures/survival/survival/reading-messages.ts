import type { Messages } from '@shared/locales/text';

export const readingMessages = {
  'survival.read.overall': ['Overall', '全部样本'],
  'survival.read.inGroup': ['For {grouping} = {name}', '{grouping} = {name} 组'],
  'survival.read.median': [
    '{subject}, the median survival time was {median}.',
    '{subject} 的中位生存时间为 {median}。',
  ],
  'survival.read.medianWithin': [
    '{subject}, the median survival time was {median} (95% CI {low} to {high}).',
    '{subject} 的中位生存时间为 {median}（95% CI {low}～{high}）。',
  ],
  'survival.read.noMedian': [
    '{subject}, the median survival time was not reached.',
    '{subject} 的中位生存时间未达到。',
  ],
  'survival.read.survival': ['Survival at t = {horizon} was {share}.', 't = {horizon} 时的生存率为 {share}。'],
  'survival.read.differ': [
    'Survival differed significantly between the groups of {grouping} (log-rank χ²({df}) = {chiSquare}, {p}).',
    '{grouping} 各组生存曲线的差异有统计学意义（log-rank χ²({df}) = {chiSquare}，{p}）。',
  ],
  'survival.read.alike': [
    'Survival did not differ significantly between the groups of {grouping} (log-rank χ²({df}) = {chiSquare}, {p}).',
    '{grouping} 各组生存曲线的差异无统计学意义（log-rank χ²({df}) = {chiSquare}，{p}）。',
  ],
  'survival.read.ratioTest': ['likelihood-ratio test', '似然比检验'],
  'survival.read.robustScoreTest': ['robust score test', '稳健得分检验'],
  'survival.read.model': [
    'The model as a whole was significant ({test}, χ²({df}) = {chiSquare}, {p}).',
    '模型整体有统计学意义（{test}，χ²({df}) = {chiSquare}，{p}）。',
  ],
  'survival.read.noModel': [
    'The model as a whole was not significant ({test}, χ²({df}) = {chiSquare}, {p}).',
    '模型整体无统计学意义（{test}，χ²({df}) = {chiSquare}，{p}）。',
  ],
  'survival.read.adjusted': [
    'Each hazard ratio is adjusted for the other covariates.',
    '以下风险比均已校正其他自变量。',
  ],
  'survival.read.ratio': [
    'HR {hazardRatio}, 95% CI {lower95} to {upper95}, {p}',
    'HR = {hazardRatio}，95% CI {lower95}～{upper95}，{p}',
  ],
  'survival.read.higher': ['higher', '较高'],
  'survival.read.lower': ['lower', '较低'],
  'survival.read.perUnit': [
    'Higher values of {name} were associated with a {direction} hazard (per unit, {ratio}).',
    '{name} 取值较大者事件风险{direction}（每增加一个单位，{ratio}）。',
  ],
  'survival.read.category': [
    'The hazard was {direction} for {name} than for {reference} ({ratio}).',
    '与 {reference} 相比，{name} 的事件风险{direction}（{ratio}）。',
  ],
  'survival.read.further': [
    'There were also significant associations for {names}.',
    '{names} 与事件风险的关联也有统计学意义。',
  ],
  'survival.read.quoted': ['{name} ({ratio})', '{name}（{ratio}）'],
  'survival.read.unclear': [
    'No significant association was found for {names}.',
    '{names} 与事件风险的关联无统计学意义。',
  ],
  'survival.read.infinite': ['The hazard ratio for {name} had no finite estimate.', '{name} 的风险比不存在有限估计。'],
  'survival.read.infiniteTested': [
    'The hazard ratio for {name} had no finite estimate (likelihood-ratio test of the term, {p}).',
    '{name} 的风险比不存在有限估计（该项的似然比检验 {p}）。',
  ],
  'survival.read.proportional': [
    'The global test found no departure from proportional hazards ({p}).',
    '整体检验未发现违背比例风险假定（{p}）。',
  ],
  'survival.read.drifts': ['The global test rejected proportional hazards ({p}).', '整体检验拒绝比例风险假定（{p}）。'],
  'survival.read.drifting': [
    'The hazard {names|ratio|ratios} of {names} varied with time, and {names|is an average|are averages} over follow-up.',
    '{names} 的风险比随时间变化，所列数值为随访期内的平均水平。',
  ],
  'survival.read.useful': [
    'For prediction, the cross-validated C-index was {cIndex} (95% CI {low} to {high}), significantly above 0.5.',
    '预测性能方面，交叉验证的 C 指数为 {cIndex}（95% CI {low}～{high}），显著高于 0.5。',
  ],
  'survival.read.useless': [
    'For prediction, the cross-validated C-index was {cIndex} (95% CI {low} to {high}), not significantly above 0.5.',
    '预测性能方面，交叉验证的 C 指数为 {cIndex}（95% CI {low}～{high}），未显著高于 0.5。',
  ],
  'survival.read.cox.better': [
    'It was significantly higher than that of Cox regression ({cox}).',
    '该值显著高于 Cox 回归（{cox}）。',
  ],
  'survival.read.cox.same': [
    'It did not differ significantly from that of Cox regression ({cox}).',
    '该值与 Cox 回归（{cox}）的差异无统计学意义。',
  ],
  'survival.read.cox.worse': [
    'It was significantly lower than that of Cox regression ({cox}).',
    '该值显著低于 Cox 回归（{cox}）。',
  ],
  'survival.read.horizon': [
    'For the event by t = {horizon}, the AUC was {auc}, the sensitivity {sensitivity} and the specificity {specificity}.',
    '对 t = {horizon} 前是否发生事件的预测，AUC 为 {auc}，灵敏度为 {sensitivity}，特异度为 {specificity}。',
  ],
} as const satisfies Messages;
