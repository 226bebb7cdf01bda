import type { Messages } from '@shared/locales/text';

export const messages = {
  panel: ['Panel Regression', '面板回归'],
  'panel.help': [
    'Explain a figure of regions or firms over the years, with fixed or random effects.',
    '用固定效应或随机效应模型，分析多个地区或企业历年数据的影响因素。',
  ],
  'panel.target': ['Target', '因变量'],
  'panel.target.help': ['The figure to be explained.', '即被解释变量。'],
  'panel.inputs': ['Inputs', '自变量'],
  'panel.inputs.help': ['The explanatory variables, and then the controls.', '核心解释变量在前，控制变量在后。'],
  'panel.by': ['Unit', '个体'],
  'panel.by.help': ['The region or firm that each row is of.', '每行所属的地区或企业。'],
  'panel.time': ['Time', '时间变量'],
  'panel.time.help': ['The period that each row is of.', '每行所属的时期。'],
  'panel.effects': ['Model', '模型'],
  'panel.effects.help': [
    'Two-way effects allow for all that is constant in a unit, and all that a year brings to every unit.',
    '双向固定效应同时控制不随时间变化的个体特征和各年份的共同冲击。',
  ],
  'panel.effects.two-way': ['Two-way fixed effects', '双向固定效应'],
  'panel.effects.fixed': ['Fixed effects of units', '个体固定效应'],
  'panel.effects.random': ['Random effects', '随机效应'],
  'panel.effects.pooled': ['Pooled least squares', '混合最小二乘'],
  'panel.logs': ['Take logarithms of', '取对数的变量'],
  'panel.logs.help': [
    'Any of the model’s variables. One with zeros becomes ln(1 + x).',
    '可选模型中的任何变量。含 0 的变量取 ln(1 + x)。',
  ],
  'panel.group': ['Also fit each group of', '分组回归'],
  'panel.group.help': ['Optional, such as east, central and west.', '可选，如东部、中部、西部，用于异质性分析。'],
  'panel.winsorise': ['Winsorise each tail (%)', '上下缩尾比例（%）'],
  'panel.winsorise.help': ['1 pulls values in to the 1st and 99th percentiles.', '填 1 即在 1% 和 99% 分位数处缩尾。'],
  'panel.errors': ['Standard errors', '标准误差'],
  'panel.errors.help': [
    'A unit’s years resemble each other, which clustering allows for.',
    '同一个体各年的数据彼此相关，聚类可对此作出校正。',
  ],
  'panel.errors.clustered': ['Clustered', '聚类稳健'],
  'panel.errors.classical': ['Classical', '普通'],
  'panel.cluster': ['Cluster by', '聚类变量'],
  'panel.cluster.help': ['If empty, the unit.', '留空则按个体聚类。'],
  'panel.fewClusters': ['Allow for few clusters', '聚类较少时校正自由度'],
  'panel.fewClusters.help': [
    'With fewer than 30, Stata’s p values are too small. Untick to get them all the same.',
    '聚类少于 30 个时，Stata 的 p 值偏小。取消勾选则与 Stata 一致。',
  ],
  'panel.components': ['Variance of the effects', '个体效应方差的估计'],
  'panel.components.help': ['They differ only if the panel is unbalanced.', '仅在非平衡面板中有差别。'],
  'panel.components.baltagi-chang': ['Baltagi-Chang (R’s plm)', 'Baltagi-Chang（同 R 的 plm）'],
  'panel.components.harmonic': ['Harmonic mean (Stata)', '调和平均（同 Stata）'],
  'panel.needsInputs': ['Choose at least one input or term (--inputs).', '请至少选择一个自变量或模型项（--inputs）。'],
  'panel.strayLog': [
    '“{name}” is to be logged, but is not among the model’s measured variables.',
    '“{name}”被列为取对数的变量，但它不是模型中的连续变量。',
  ],
  'panel.negativeLog': [
    '“{name}” has negative values, which have no logarithm. Use it as it is.',
    '“{name}”含有负值，不能取对数。请直接使用原值。',
  ],
  'panel.tooManyColumns': [
    'The inputs and their categories make more than {max} coefficients.',
    '自变量及其类别的系数合计超过 {max} 个。',
  ],
  'panel.notAPanel': [
    'A panel needs at least two units and two periods. The complete rows have {units} and {periods}.',
    '面板数据至少需要两个个体和两个时期，而数据完整的行只有 {units} 个个体、{periods} 个时期。',
  ],
  'panel.tooManyEffects': [
    'Two-way effects need at most {max} units, or at most {max} periods.',
    '双向固定效应要求个体数或时期数至少有一项不超过 {max}。',
  ],
  'panel.cannotFit': [
    'This model leaves nothing to test with: {rows} complete rows of {units} units are too few for it, or it fits the target exactly. Use fewer inputs or a simpler model.',
    '该模型没有可用于检验的剩余变异：{units} 个个体的 {rows} 行完整数据太少，或因变量已被完全拟合。请减少自变量或改用更简单的模型。',
  ],
  'panel.allAbsorbed': [
    'No input can be estimated: each is constant, or constant within units or periods, so the fixed effects absorb it.',
    '没有可估计的自变量：它们均为常量，或在个体（时期）内不变而被固定效应吸收。',
  ],
  'panel.oneCluster': ['Clustered errors need at least two clusters.', '聚类稳健标准误差至少需要两个聚类。'],

  'panel.methods': ['{target} was regressed on {inputs}.', '以 {target} 为因变量、{inputs} 为自变量进行面板回归。'],
  'panel.methods.logged': ['{names} {names|was|were} taken in natural logarithms.', '{names} 取自然对数。'],
  'panel.methods.shifted': [
    '{names} contained zeros, and {names|was|were} transformed as ln(1 + x).',
    '{names} 含有 0，加 1 后取自然对数。',
  ],
  'panel.methods.winsorised': [
    '{names} {names|was|were} winsorised at percentiles {low} and {high} of all periods together, before any terms were formed.',
    '在构造模型项之前，对 {names} 按各期合并样本的 {low}% 和 {high}% 分位数缩尾。',
  ],
  'panel.methods.balanced': [
    'The panel was balanced, with {count} observations of {units} units ({unit}) in {periods} periods ({time}).',
    '样本为平衡面板，含 {units} 个个体（{unit}）、{periods} 个时期（{time}），共 {count} 个观测值。',
  ],
  'panel.methods.unbalanced': [
    'The panel was unbalanced, with {count} observations of {units} units ({unit}) in {periods} periods ({time}).',
    '样本为非平衡面板，含 {units} 个个体（{unit}）、{periods} 个时期（{time}），共 {count} 个观测值。',
  ],
  'panel.methods.pooled': ['The model was fitted by pooled least squares.', '采用混合最小二乘法估计。'],
  'panel.methods.fixed': [
    'The model had fixed effects of {unit}, and was fitted by the within estimator; its constant is the mean effect.',
    '模型控制 {unit} 固定效应，采用组内估计量；常量为固定效应的平均值。',
  ],
  'panel.methods.two-way': [
    'The model had fixed effects of {unit} and {time}, and was fitted by the within estimator; its constant is the mean effect.',
    '模型控制 {unit} 和 {time} 双向固定效应，采用组内估计量；常量为固定效应的平均值。',
  ],
  'panel.methods.random': [
    'The model had random effects of {unit}, and was fitted by feasible generalised least squares with Swamy-Arora variance components ({@swamy1972}).',
    '模型含 {unit} 随机效应，采用可行广义最小二乘法估计，方差分量用 Swamy-Arora 法估计（{@swamy1972}）。',
  ],
  'panel.methods.baltagi-chang': [
    'Unequal numbers of periods were allowed for by Baltagi and Chang’s weighted between regression.',
    '各个体期数不等，按 Baltagi-Chang 的加权组间回归处理。',
  ],
  'panel.methods.harmonic': [
    'Unequal numbers of periods were replaced by their harmonic mean.',
    '各个体期数不等，取其调和平均数。',
  ],
  'panel.methods.classical': [
    'Standard errors assumed independent errors of equal variance.',
    '采用普通标准误差，假定误差相互独立且方差相等。',
  ],
  'panel.methods.clustered': [
    'Standard errors were clustered by {name} ({count} clusters; {@arellano1987}), with the correction G/(G − 1) × (N − 1)/(N − K), and t tests had G − 1 degrees of freedom.',
    '标准误差按 {name} 聚类（共 {count} 个聚类；{@arellano1987}），乘以校正因子 G/(G − 1) × (N − 1)/(N − K)，t 检验的自由度为 G − 1。',
  ],
  'panel.methods.fewClusters': [
    'In a sample of fewer than 30 clusters, these were reduced by Satterthwaite’s approximation where a few clusters determined an estimate.',
    '样本的聚类数少于 30 且估计值主要取决于少数聚类时，用 Satterthwaite 近似降低自由度。',
  ],
  'panel.methods.joint': [
    'With fewer than 300 clusters, the joint test of the inputs had Satterthwaite’s degrees of freedom.',
    '聚类数少于 300 时，自变量联合检验的自由度按 Satterthwaite 近似确定。',
  ],
  'panel.methods.f': ['The effects were tested by classical F tests.', '用普通 F 检验判断是否存在固定效应。'],
  'panel.methods.hausman': [
    'Fixed and random effects of units were compared by Hausman’s test ({@hausman1978}).',
    '用 Hausman 检验比较个体固定效应与随机效应（{@hausman1978}）。',
  ],
  'panel.methods.mundlak': [
    'Its cluster-robust form was a Wald test that the slopes between units equalled those within them ({@mundlak1978}), with the residuals between units corrected for leverage.',
    '其聚类稳健形式是对组间系数与组内系数是否相等作 Wald 检验（{@mundlak1978}），其中组间残差按杠杆值校正。',
  ],
  'panel.methods.groups': [
    'The model was also fitted separately to each group of {name}.',
    '另按 {name} 分组，对各组分别估计。',
  ],
  'panel.omitted': [
    '{names} {names|was|were} omitted as collinear with the effects or with other inputs.',
    '{names} 与固定效应或其他自变量完全共线，未纳入模型。',
  ],
  'panel.omittedIn': [
    'In the group {group}, {names} {names|was|were} omitted as collinear.',
    '在 {group} 组中，{names} 因完全共线未纳入模型。',
  ],
  'panel.unfitted': ['{names} had too little data for a separate fit.', '{names} 的数据过少，未能单独估计。'],

  'panel.model.pooled': ['Pooled regression', '混合回归'],
  'panel.model.fixed': ['Fixed-effects regression', '个体固定效应回归'],
  'panel.model.two-way': ['Two-way fixed-effects regression', '双向固定效应回归'],
  'panel.model.random': ['Random-effects regression', '随机效应回归'],
  'panel.title': ['{model} of {target}', '{target} 的{model}结果'],
  'panel.titleByGroup': ['{model} of {target}, by group', '{target} 的分组{model}结果'],
  'panel.all': ['Full sample', '全样本'],
  'panel.sample': ['Sample', '样本'],
  'panel.coefficients': ['Coefficients of the panel regression', '面板回归系数'],
  'panel.summary': ['Fit of the panel regression', '面板回归的拟合情况'],
  'panel.units': ['Units', '个体数'],
  'panel.periods': ['Periods', '时期数'],
  'panel.figure.r2': ['R²', 'R²'],
  'panel.figure.r2Within': ['Within R²', '组内 R²'],
  'panel.figure.r2WithinNetOfTime': ['Within R², net of period effects', '剔除时间效应后的组内 R²'],
  'panel.figure.r2Between': ['Between R²', '组间 R²'],
  'panel.figure.r2Overall': ['Overall R²', '总体 R²'],
  'panel.figure.sigmaU': ['Std. deviation of unit effects', '个体效应的标准差'],
  'panel.figure.sigmaE': ['Std. deviation of errors', '随机误差的标准差'],
  'panel.figure.theta': ['θ', 'θ'],
  'panel.joint': ['F of all inputs', '自变量的联合 F 统计量'],
  'panel.tests': ['Specification tests', '模型设定检验'],
  'panel.test': ['Test', '检验'],
  'panel.test.units': ['Unit effects (F)', '个体效应（F）'],
  'panel.test.periods': ['Period effects (F)', '时间效应（F）'],
  'panel.test.hausman': ['Hausman (χ²)', 'Hausman 检验（χ²）'],
  'panel.test.mundlak': ['Cluster-robust Hausman (F)', '聚类稳健的 Hausman 检验（F）'],
  'panel.note.hausman': [
    'Unit effects were tested, and fixed effects compared with random, in models without period effects.',
    '个体效应检验和 Hausman 检验均基于不含时间效应的模型。',
  ],
  'panel.note.bonferroni': [
    'Where the clusters are too few for F, the joint significance is the least p of the inputs, with Bonferroni’s correction.',
    '聚类数过少而无法计算 F 时，联合显著性取各自变量中最小的 p 值，并作 Bonferroni 校正。',
  ],
  'panel.note.indefinite': [
    'The difference of the covariance matrices was not positive definite, so the χ² is unreliable.',
    '两个协方差矩阵之差非正定，χ² 统计量不可靠。',
  ],

  'panel.associated.positive': [
    '{name} was positively associated with {target} (B = {b}, {p}).',
    '{name} 与 {target} 显著正相关（B = {b}，{p}）。',
  ],
  'panel.associated.negative': [
    '{name} was negatively associated with {target} (B = {b}, {p}).',
    '{name} 与 {target} 显著负相关（B = {b}，{p}）。',
  ],
  'panel.coefficient.positive': [
    'The coefficient of {name} was significantly positive (B = {b}, {p}).',
    '{name} 的系数显著为正（B = {b}，{p}）。',
  ],
  'panel.coefficient.negative': [
    'The coefficient of {name} was significantly negative (B = {b}, {p}).',
    '{name} 的系数显著为负（B = {b}，{p}）。',
  ],
  'panel.alsoSignificant': ['{names} also had significant coefficients.', '{names} 的系数也显著。'],
  'panel.unclear': [
    'The {names|coefficient|coefficients} of {names} {names|was|were} not significant at the 5% level.',
    '{names} 的系数在 5% 水平上不显著。',
  ],
  'panel.fragile': [
    'The {names|estimate|estimates} for {names} rested on few clusters, and {names|was|were} not significant once the degrees of freedom allowed for that.',
    '{names} 的估计值主要取决于少数聚类，据此校正自由度后不再显著。',
  ],
  'panel.unitsDiffer': [
    'The unit effects were jointly significant (F = {f}, {p}).',
    '个体效应联合显著（F = {f}，{p}）。',
  ],
  'panel.unitsAlike': [
    'The unit effects were not jointly significant (F = {f}, {p}).',
    '个体效应不显著（F = {f}，{p}）。',
  ],
  'panel.robustHausman': ['cluster-robust Hausman test', '聚类稳健的 Hausman 检验'],
  'panel.plainHausman': ['Hausman test', 'Hausman 检验'],
  'panel.favoursFixed': [
    'The {test} rejected random effects in favour of fixed effects ({p}).',
    '{test}拒绝随机效应，支持固定效应模型（{p}）。',
  ],
  'panel.allowsRandom': ['The {test} did not reject random effects ({p}).', '{test}未拒绝随机效应模型（{p}）。'],
  'panel.lacksPeriods': [
    'Period effects were significant ({p}) but were not in the model, so its coefficients may partly reflect trends common to all units.',
    '时间效应显著（{p}）但未纳入模型，故系数可能部分反映各个体共同的时间趋势。',
  ],
  'panel.rising': ['positive for {names}', '{names} 的系数显著为正'],
  'panel.falling': ['negative for {names}', '{names} 的系数显著为负'],
  'panel.inGroup.few': [
    'With fewer than {least} clusters in {group}, no conclusion is drawn from the tests there.',
    '{group} 组的聚类数少于 {least}，不据其检验下结论。',
  ],
  'panel.inGroup.0': [
    'In the {group|group|groups} {group}, no coefficient was significant at the 5% level.',
    '在 {group} 组中，各系数在 5% 水平上均不显著。',
  ],
  'panel.inGroup.1': ['In the group {group}, the coefficient was significantly {first}.', '在 {group} 组中，{first}。'],
  'panel.inGroup.2': [
    'In the group {group}, the coefficient was significantly {first}, and {second}.',
    '在 {group} 组中，{first}，{second}。',
  ],
  'panel.groupsUntested': [
    'Differences between the groups’ coefficients were not tested.',
    '未对组间系数差异进行检验。',
  ],

  'panel.zeros': [
    '{names} {names|has|have} zeros, so 1 was added before taking logarithms. The result then depends on the unit of measurement.',
    '{names} 含有 0，已加 1 后再取对数。此时结果会随计量单位而变化。',
  ],
  'panel.usePeriods': [
    'The years differ, and this model ignores that: anything that grows over time will seem to matter. Two-way fixed effects are safer.',
    '各年份存在差异，而该模型未予控制：任何随时间增长的变量都可能显得显著。建议改用双向固定效应。',
  ],
  'panel.useFixed': [
    'The Hausman test rejects this model’s assumption. Use fixed effects.',
    'Hausman 检验拒绝了该模型的假定，建议改用固定效应。',
  ],
  'panel.useClusters': [
    'Classical errors are usually too small in a panel. Journals expect clustered ones.',
    '面板数据的普通标准误差通常偏小，期刊一般要求聚类稳健标准误差。',
  ],
  'panel.next': ['Set this model beside others in one table.', '将本模型与其他模型并列成一张表。'],
} as const satisfies Messages;
