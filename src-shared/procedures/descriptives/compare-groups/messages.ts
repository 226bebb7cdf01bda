import type { Messages } from '@shared/locales/text';

export const messages = {
  'compareGroups.test.clustered': ['Cluster-robust test of means', '平均值的聚类稳健检验'],
  'compareGroups.test.clustered-ranks': ['Cluster-robust test of ranks', '秩的聚类稳健检验'],
  'compareGroups.test.trend': ['F test net of the trend', '剔除趋势后的 F 检验'],
  'compareGroups.ofNet': ['net level', '净水平'],
  'compareGroups.allowed.unitMeans': [
    'Each {unit} has several rows, so their mean was taken as one case.',
    '每个 {unit} 有多行数据，故取其平均值作为一个样本。',
  ],
  'compareGroups.allowed.clustered': [
    'Each {unit} has several rows, so errors were clustered by it.',
    '每个 {unit} 有多行数据，故标准误差按其聚类。',
  ],
  'compareGroups.allowed.periods': [
    'Values were measured from the mean of their {time}, which removes a common trend, and errors were clustered by {unit}.',
    '各值先减去所在 {time} 的平均值以扣除共同趋势，标准误差按 {unit} 聚类。',
  ],
  'compareGroups.allowed.trend': [
    'Both the values and the groups follow {time}, so the groups were compared net of a straight trend, with autocorrelated errors (Cochrane-Orcutt). Net levels are relative to the first group.',
    '取值和分组均随 {time} 变化，故在扣除线性趋势并考虑误差自相关（Cochrane-Orcutt 法）后比较各组。净水平以第一组为基准。',
  ],
  'compareGroups.allowed.persistence': [
    'The differences persist over {time}, so the test counts them as fewer independent cases.',
    '差值随 {time} 存在自相关，故检验按较少的有效样本数计算。',
  ],
  compareGroups: ['Compare Groups', '组间比较'],
  'compareGroups.help': [
    't tests, analysis of variance and rank tests over many variables at once, to find those that differ between groups.',
    '对多个变量同时进行 t 检验、方差分析或秩检验，找出组间有显著差异的变量。',
  ],
  'compareGroups.methods': [
    'Differences in {variables} were tested at the {alpha} level.',
    '检验 {variables} 的差异（α = {alpha}）。',
  ],
  'compareGroups.groupedBy': ['The groups were those of {name}: {labels}.', '按 {name} 分组：{labels}。'],
  'compareGroups.chosenByShape': [
    'Means were compared where no group departed from normality, and ranks otherwise, without assuming equal variances.',
    '各组均未偏离正态分布时比较平均值，否则比较秩，均不假定等方差。',
  ],
  'compareGroups.usedFor': [
    'The {test} was used for {count} {count|variable|variables}.',
    '{count} 个变量采用{test}。',
  ],
  'compareGroups.used': ['The test was the {test}.', '采用{test}。'],
  'compareGroups.matched': [
    'Cases were paired by {name}; several cases of one group in a pair were averaged.',
    '按 {name} 配对；同一配对中同组的多个样本取平均值。',
  ],
  'compareGroups.adjusted': [
    'The p values were adjusted for the number of tests: {method}.',
    'p 值经多重比较校正：{method}。',
  ],
  'compareGroups.pair': ['Pair number', '配对编号'],
  'compareGroups.pair.help': [
    'For pairs that lie in two rows, as after matched sampling. Without it, the paired test takes the variables two by two.',
    '用于配对样本分处两行的数据（如配对抽样之后）。留空时，配对检验将所选变量依次两两配对。',
  ],
  'compareGroups.test': ['Test', '检验方法'],
  'compareGroups.test.help': [
    'Automatic takes Welch’s t test or analysis of variance for each variable that looks normal in every group, and a rank test for the others. Neither assumes equal variances.',
    '自动：对各组均近似正态的变量用韦尔奇 t 检验或方差分析，其余用秩检验，均不假定等方差。',
  ],
  'compareGroups.test.auto': ['Automatic', '自动'],
  'compareGroups.test.welch': ['Welch t test (unequal variances)', '韦尔奇 t 检验（不假定等方差）'],
  'compareGroups.test.pooled': ['Student t test (equal variances)', '独立样本 t 检验（假定等方差）'],
  'compareGroups.test.paired': ['Paired t test', '配对样本 t 检验'],
  'compareGroups.test.mann-whitney': ['Mann-Whitney test', '曼-惠特尼检验'],
  'compareGroups.test.anova': ['One-way ANOVA', '单因素方差分析'],
  'compareGroups.test.kruskal-wallis': ['Kruskal-Wallis test', '克鲁斯卡尔-沃利斯检验'],
  'compareGroups.test.welch-anova': ['Welch ANOVA (unequal variances)', '韦尔奇方差分析（不假定等方差）'],
  'compareGroups.test.brown-forsythe': ['Brown-Forsythe ANOVA', '布朗-福赛斯方差分析'],
  'compareGroups.test.ranks': ['Rank test (unequal spreads)', '秩检验（不假定离散程度相同）'],
  'compareGroups.test.two-ranks': [
    'Mann-Whitney test, allowing for unequal spreads',
    '曼-惠特尼检验（考虑离散程度不同）',
  ],
  'compareGroups.test.many-ranks': [
    'Kruskal-Wallis test, allowing for unequal spreads',
    '克鲁斯卡尔-沃利斯检验（考虑离散程度不同）',
  ],
  'compareGroups.adjust': ['Allow for many tests', '多重比较校正'],
  'compareGroups.adjust.help': [
    'Among many variables, some differ by chance. An adjustment guards against them.',
    '变量很多时，总有一些因偶然而显著，校正可减少这类误判。',
  ],
  'compareGroups.adjust.none': ['No', '不校正'],
  'compareGroups.adjust.fdr': ['False discovery rate (Benjamini-Hochberg)', '错误发现率（Benjamini-Hochberg）'],
  'compareGroups.adjust.bonferroni': ['Bonferroni', '邦弗伦尼'],
  'compareGroups.needsGroup': ['Choose the variable that gives the groups (--group).', '请选择分组变量（--group）。'],
  'compareGroups.needsPairs': [
    'A paired test needs an even number of variables, or a group and a pair number.',
    '配对检验需要偶数个变量，或者同时指定组别和配对编号。',
  ],
  'compareGroups.unusedPair': ['Only the paired test uses a pair number.', '只有配对检验使用配对编号。'],
  'compareGroups.noPairs': [
    'Fewer than two values of “{name}” occur in both groups, so there are no pairs to compare.',
    '“{name}”中同时出现在两组的取值不足两个，没有可比较的配对。',
  ],
  'compareGroups.oneGroup': ['“{name}” gives fewer than two groups.', '“{name}”划分出的组不足两个。'],
  'compareGroups.needsTwo': [
    'This test compares two groups, and “{name}” has {count}. Use Automatic, an ANOVA or the rank test.',
    '此检验只能比较两组，而“{name}”有 {count} 组。请改用自动、方差分析或秩检验。',
  ],
  'compareGroups.untested': [
    'Constant, or with too few values in a group to test: {names}.',
    '以下变量为常量或某组有效值太少，无法检验：{names}。',
  ],
  'compareGroups.groups': ['Group statistics', '组统计'],
  'compareGroups.levene': ['Levene’s test', '莱文方差齐性检验'],
  'compareGroups.between': ['Between groups', '组间'],
  'compareGroups.within': ['Within groups', '组内'],
  'compareGroups.twoSided': ['Differences in either direction count.', '检验不限差异的方向。'],
  'compareGroups.differenceNote': [
    'Differences are “{first}” minus “{second}”. Significance is two-sided.',
    '差值为“{first}”减“{second}”。显著性为双侧。',
  ],
  'compareGroups.unequalSpreads': ['Unequal spreads', '不假定离散程度相同'],
  'compareGroups.twoRanksNote': [
    'The significance is the larger of Mann-Whitney’s and Brunner-Munzel’s, which does not assume equal spreads.',
    '显著性取曼-惠特尼检验与 Brunner-Munzel 检验（不假定离散程度相同）中较大的一个。',
  ],
  'compareGroups.manyRanksNote': [
    'The significance is the larger of Kruskal-Wallis’s and that of the Brown-Forsythe test on the ranks, which does not assume equal spreads.',
    '显著性取克鲁斯卡尔-沃利斯检验与对秩所作的布朗-福赛斯检验（不假定离散程度相同）中较大的一个。',
  ],
  'compareGroups.singlesLeftOut': [
    'Groups of a single case have no variance, and take no part in the test.',
    '只有一个样本的组没有方差，不参与检验。',
  ],
  'compareGroups.cautiousNote': [
    'Where one group has only two cases, the t test takes that group’s degrees of freedom.',
    '某组只有两个样本时，t 检验采用该组的自由度。',
  ],
  'compareGroups.exactNote': [
    'In small samples the significance of a rank test is exact, given the ties.',
    '小样本时，秩检验的显著性为考虑了结的精确值。',
  ],
  'compareGroups.steady': [
    '{name} is {difference} in every pair. With no variation, t is undefined.',
    '{name} 在每一对中均为 {difference}。差值没有变异，t 值无定义。',
  ],
  'compareGroups.someBoxes': [
    'Of the {total} groups, the {count} with the lowest and highest medians are drawn.',
    '共 {total} 组，图中仅绘出中位数最低和最高的 {count} 组。',
  ],
  'compareGroups.box': ['Box plot of {name}', '{name} 的箱线图'],
  'compareGroups.ofRanks': ['mean rank', '秩平均值'],
  'compareGroups.ofValues': ['mean', '平均值'],
  'compareGroups.some': [
    '{count} of the {total} variables {count|differs|differ} significantly at the {alpha} level: {names}.',
    '{total} 个变量中有 {count} 个在 {alpha} 水平上差异显著：{names}。',
  ],
  'compareGroups.none': [
    'None of the {total} variables differs significantly at the {alpha} level.',
    '{total} 个变量在 {alpha} 水平上均无显著差异。',
  ],
  'compareGroups.differs': [
    '{name} is higher in “{high}” ({level} {highLevel}) than in “{low}” ({lowLevel}): {test}, {p}.',
    '{name} 在“{high}”组（{level} {highLevel}）显著高于“{low}”组（{lowLevel}）：{test}，{p}。',
  ],
  'compareGroups.alike': [
    '{name} does not differ significantly: its {level} runs from {lowLevel} to {highLevel} ({test}, {p}).',
    '{name} 的差异不显著：各组{level}在 {lowLevel} 至 {highLevel} 之间（{test}，{p}）。',
  ],
  'compareGroups.byChance': [
    'Of {total} variables with no real difference, about {count} would be significant by chance.',
    '即使 {total} 个变量都没有真实差异，也会有约 {count} 个因偶然而显著。',
  ],
} as const satisfies Messages;
