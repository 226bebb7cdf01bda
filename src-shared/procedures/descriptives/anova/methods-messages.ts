import type { Messages } from '@shared/locales/text';

export const methodsMessages = {
  'anova.methods': ['{target} {target|was|were} examined by analysis of variance.', '对 {target} 进行方差分析。'],
  'anova.methods.factors': ['The {names|factor was|factors were} {names}.', '以 {names} 为因素。'],
  'anova.methods.between': ['The between-subjects {names|factor was|factors were} {names}.', '以 {names} 为组间因素。'],
  'anova.methods.within': [
    '{name} was a within-subjects factor with the levels {labels}.',
    '以 {name} 为组内（重复测量）因素，其水平为 {labels}。',
  ],
  'anova.methods.units': [
    'Each {unit} was one subject, and its rows under the same conditions were averaged.',
    '以每个 {unit} 为一个个体，同一条件下的多行数据取平均值。',
  ],
  'anova.methods.all': ['The model included all interactions.', '模型包含全部交互作用。'],
  'anova.methods.two-way': ['The model included the interactions of two factors.', '模型包含两因素之间的交互作用。'],
  'anova.methods.none': ['The model included only the main effects of these factors.', '模型只包含这些因素的主效应。'],
  'anova.methods.covariates': [
    '{names} {names|was a covariate, centred on its mean|were covariates, centred on their means}.',
    '以 {names} 为协变量，并按平均值中心化。',
  ],
  'anova.methods.postHoc': [
    'The marginal means of {names} were compared by {test}.',
    '{names} 各水平的边际平均值采用{test}作多重比较。',
  ],
  'anova.methods.level': ['The significance level was {alpha}.', '显著性水平为 {alpha}。'],
  'anova.methods.levelEach': [
    'The significance level was {alpha} for each variable, without adjustment for their number.',
    '各指标的显著性水平均为 {alpha}，未按指标个数校正。',
  ],
  'anova.methods.for': ['{names}: {text}', '{names}：{text}'],
  'anova.unitsLeftOut': [
    '{count} {count|subject|subjects} without every repeated measure {count|was|were} left out.',
    '剔除重复测量不完整的个体 {count} 个。',
  ],
  'anova.note.typeThree': ['Sums of squares were of type III.', '采用 III 类平方和。'],
  'anova.note.corrected': [
    'Within-subjects effects were judged with the Greenhouse-Geisser correction, which does not assume sphericity.',
    '组内效应以不假定球形的 Greenhouse-Geisser 校正结果为准。',
  ],
  'anova.note.unpooled': [
    'Since the groups differed in size, an effect counted as significant only if it was also so without assuming equal variances (Brown-Forsythe).',
    '因各组样本数不等，效应须在不假定等方差（布朗-福赛斯法）时同样显著，才判为显著。',
  ],
  'anova.cited.tukey': ['Tukey’s honestly significant difference test', ' Tukey HSD 法'],
  'anova.cited.lsd': [
    'Fisher’s least significant difference test, without adjustment',
    '最小显著差数（LSD）法（不作校正）',
  ],
  'anova.cited.bonferroni': ['t tests with Bonferroni’s adjustment', ' Bonferroni 校正的 t 检验'],
  'anova.cited.duncan': ['Duncan’s multiple range test ({@duncan1955})', ' Duncan 新复极差法（{@duncan1955}）'],
  'anova.cited.snk': ['the Student-Newman-Keuls test', ' Student-Newman-Keuls 法'],
  'anova.cited.games-howell': [
    'the Games-Howell test, which does not assume equal variances',
    '不假定等方差的 Games-Howell 法',
  ],
  'anova.cited.dunnett': [
    'Dunnett’s two-sided test ({@dunnett1955}), with {controls} as the control',
    '以 {controls} 为对照的双侧 Dunnett 法（{@dunnett1955}）',
  ],
  'anova.evidence': ['F({df1}, {df2}) = {f}, {p}, partial η² = {eta}', 'F({df1}, {df2}) = {f}，{p}，偏 η² = {eta}'],
  'anova.evidence.plain': ['{p}', '{p}'],
  'anova.evidence.corrected': ['Greenhouse-Geisser {p}', 'Greenhouse-Geisser 校正后 {p}'],
  'anova.evidence.unpooled': ['{p} without assuming equal variances', '不假定等方差时 {p}'],
  'anova.mean': ['mean', '平均值'],
  'anova.marginalMean': ['marginal mean', '边际平均值'],
  'anova.reading.main.yes': [
    'The effect of {source} on {name} was significant ({evidence}).',
    '{source} 对 {name} 的主效应显著（{evidence}）。',
  ],
  'anova.reading.main.no': [
    'The effect of {source} on {name} was not significant ({evidence}).',
    '{source} 对 {name} 的主效应不显著（{evidence}）。',
  ],
  'anova.reading.interaction.yes': [
    'The {source} interaction was significant ({evidence}).',
    '{source} 的交互作用显著（{evidence}）。',
  ],
  'anova.reading.interaction.no': [
    'The {source} interaction was not significant ({evidence}).',
    '{source} 的交互作用不显著（{evidence}）。',
  ],
  'anova.reading.covariate.yes': [
    'The covariate {source} was significantly related to {name} ({evidence}).',
    '协变量 {source} 与 {name} 显著相关（{evidence}）。',
  ],
  'anova.reading.covariate.no': [
    'The covariate {source} was not significantly related to {name} ({evidence}).',
    '协变量 {source} 与 {name} 的关系不显著（{evidence}）。',
  ],
  'anova.reading.extremes': [
    'The {mean} was highest for {high} ({highMean}) and lowest for {low} ({lowMean}), and these two differed significantly.',
    '{mean}以 {high} 最高（{highMean}），{low} 最低（{lowMean}），二者差异显著。',
  ],
  'anova.reading.two': [
    'The {mean} was higher for {high} ({highMean}) than for {low} ({lowMean}).',
    '{high} 的{mean}（{highMean}）高于 {low}（{lowMean}）。',
  ],
  'anova.reading.rest': ['The remaining effects on {name} were not significant.', '对 {name} 的其余效应均不显著。'],
  'anova.reading.untested': [
    'There was no error variance in {name}, so its effects could not be tested.',
    '{name} 没有误差变异，无法检验各效应。',
  ],
  'anova.reading.discordant': [
    'The post hoc test marks some of its levels as different, but the overall test does not support that.',
    '多重比较虽显示其部分水平间存在差异，但未得到总体检验的支持。',
  ],
  'anova.reading.qualified': [
    'Where factors interact, the effect of each depends on the other, so their main effects describe only an average.',
    '存在交互作用时，一个因素的效应随另一因素而变，其主效应只反映平均情况。',
  ],
  'anova.reading.slopes': [
    'The slopes of the covariates differed between groups ({p}), so the adjusted differences hold only at the covariates’ means.',
    '协变量的斜率在各组间不同（{p}），校正后的差值只适用于协变量取平均值之处。',
  ],
  'anova.reading.some': [
    'At the {alpha} level, {source} was significant for {names}.',
    '在 {alpha} 水平上，{source} 对 {names} 的效应显著。',
  ],
  'anova.reading.none': [
    'At the {alpha} level, {source} was not significant for any variable.',
    '在 {alpha} 水平上，{source} 对各指标的效应均不显著。',
  ],
} as const satisfies Messages;
