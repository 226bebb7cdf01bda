import type { Messages } from '@shared/locales/text';
import { relatedMessages } from './related-messages';
import { sizeMessages } from './size-messages';

export const messages = {
  ...relatedMessages,
  ...sizeMessages,
  'compareGroups.test.clustered': ['Cluster-robust test of means', '平均值的聚类稳健检验'],
  'compareGroups.test.clustered-ranks': ['Cluster-robust test of ranks', '秩的聚类稳健检验'],
  'compareGroups.test.trend': ['F test net of the trend', '剔除趋势后的 F 检验'],
  'compareGroups.allowed.unitMeans': [
    'Since each {unit} had several rows, their mean was taken as one case.',
    '每个 {unit} 有多行数据，故取其平均值作为一个样本。',
  ],
  'compareGroups.allowed.clustered': [
    'Since each {unit} had several rows, standard errors were clustered by {unit}.',
    '每个 {unit} 有多行数据，故标准误差按 {unit} 聚类。',
  ],
  'compareGroups.allowed.periods': [
    'Values were adjusted for a common trend by subtracting the mean of their {time}, and standard errors were clustered by {unit}.',
    '各值减去所在 {time} 的平均值以剔除共同趋势，标准误差按 {unit} 聚类。',
  ],
  'compareGroups.allowed.trend': [
    'Since both the values and the groups varied with {time}, the groups were compared net of a linear trend, with autocorrelated errors (Cochrane-Orcutt). Adjusted levels are relative to the first group.',
    '取值和分组均随 {time} 变化，故在剔除线性趋势并考虑误差自相关（Cochrane-Orcutt 法）后比较各组。校正水平以第一组为基准。',
  ],
  'compareGroups.allowed.persistence': [
    'Since the differences were autocorrelated over {time}, the test used the effective sample size.',
    '差值随 {time} 存在自相关，故检验按有效样本量计算。',
  ],
  compareGroups: ['Compare Groups', '组间比较'],
  'compareGroups.help': [
    't tests, analysis of variance and rank tests over many variables at once, to find those that differ between groups.',
    '对多个变量同时进行 t 检验、方差分析或秩检验，找出组间有显著差异的变量。',
  ],
  'compareGroups.methods': [
    'Differences in {variables} were tested at the {alpha} level, with missing values excluded test by test.',
    '对 {variables} 进行差异检验（α = {alpha}），各项检验分别剔除缺失值。',
  ],
  'compareGroups.groupedBy': ['Groups were defined by {name} ({labels}).', '按 {name} 分组（{labels}）。'],
  'compareGroups.chosenByShape': [
    'Means were compared where no group departed from normality (tested at 0.10 divided by the number of groups), and ranks otherwise; equal variances were not assumed.',
    '各组均未偏离正态分布（检验水准为 0.10 除以组数）时比较平均值，否则比较秩，均不假定方差齐性。',
  ],
  'compareGroups.usedFor': ['{names} {names|was|were} analysed with {test}.', '{names} 采用{test}。'],
  'compareGroups.used': ['The analysis used {test}.', '采用{test}。'],
  'compareGroups.matched': [
    'Cases were paired by {name}; several cases of one group in a pair were averaged.',
    '按 {name} 配对；同一配对中同组的多个样本取平均值。',
  ],
  'compareGroups.pair': ['Pair number', '配对编号'],
  'compareGroups.pair.help': [
    'For pairs that lie in two rows, as after matched sampling. Without it, the paired test takes the variables two by two.',
    '用于配对样本分处两行的数据（如配对抽样之后）。留空时，配对检验将所选变量依次两两配对。',
  ],
  'compareGroups.test': ['Test', '检验方法'],
  'compareGroups.test.help': [
    'Automatic takes Welch’s t test or analysis of variance for each variable that looks normal in every group, and a rank test for the others. Neither assumes equal variances.',
    '自动：对各组均近似正态的变量用 Welch t 检验或方差分析，其余用秩检验，均不假定等方差。',
  ],
  'compareGroups.test.auto': ['Automatic', '自动'],
  'compareGroups.test.welch': ['Welch t test (unequal variances)', 'Welch t 检验（不假定等方差）'],
  'compareGroups.test.pooled': ['Student t test (equal variances)', '独立样本 t 检验（假定等方差）'],
  'compareGroups.test.paired': ['Paired t test', '配对样本 t 检验'],
  'compareGroups.test.mann-whitney': ['Mann-Whitney test', 'Mann-Whitney 检验'],
  'compareGroups.test.anova': ['One-way ANOVA', '单因素方差分析'],
  'compareGroups.test.kruskal-wallis': ['Kruskal-Wallis test', 'Kruskal-Wallis 检验'],
  'compareGroups.test.welch-anova': ['Welch ANOVA (unequal variances)', 'Welch 方差分析（不假定等方差）'],
  'compareGroups.test.brown-forsythe': ['Brown-Forsythe ANOVA', '布朗-福赛斯方差分析'],
  'compareGroups.test.ranks': ['Rank test (unequal spreads)', '秩检验（不假定离散程度相同）'],
  'compareGroups.test.two-ranks': [
    'Mann-Whitney test, allowing for unequal spreads',
    'Mann-Whitney 检验（考虑离散程度不同）',
  ],
  'compareGroups.test.many-ranks': [
    'Kruskal-Wallis test, allowing for unequal spreads',
    'Kruskal-Wallis 检验（考虑离散程度不同）',
  ],
  'compareGroups.adjust': ['Allow for many tests', '多重比较校正'],
  'compareGroups.adjust.help': [
    'Among many variables, some differ by chance. An adjustment guards against them.',
    '变量很多时，总有一些因偶然而显著，校正可减少这类误判。',
  ],
  'compareGroups.adjust.none': ['No', '不校正'],
  'compareGroups.adjust.fdr': ['False discovery rate (Benjamini-Hochberg)', '错误发现率（Benjamini-Hochberg）'],
  'compareGroups.adjust.bonferroni': ['Bonferroni', 'Bonferroni'],
  'compareGroups.needsGroup': ['Choose the variable that gives the groups (--group).', '请选择分组变量（--group）。'],
  'compareGroups.needsPairs': [
    'A paired test needs an even number of variables, or a group and a pair number.',
    '配对检验需要偶数个变量，或者同时指定组别和配对编号。',
  ],
  'compareGroups.unusedPair': [
    'Only tests of related measurements use a pair number.',
    '只有相关样本的检验使用配对编号。',
  ],
  'compareGroups.noPairs': [
    'Fewer than two values of “{name}” occur in every group, so there are no pairs to compare.',
    '“{name}”中同时出现在各组的取值不足两个，没有可比较的配对。',
  ],
  'compareGroups.oneGroup': ['“{name}” gives fewer than two groups.', '“{name}”划分出的组不足两个。'],
  'compareGroups.needsTwo': [
    'This test compares two groups, and “{name}” has {count}. Use Automatic, an ANOVA or the rank test, or Friedman’s test for related measurements.',
    '此检验只能比较两组，而“{name}”有 {count} 组。请改用自动、方差分析或秩检验；相关样本请用 Friedman 检验。',
  ],
  'compareGroups.untested': [
    'Constant, or with too few values in a group to test: {names}.',
    '以下变量为常量或某组有效值太少，无法检验：{names}。',
  ],
  'compareGroups.groups': ['Group statistics', '组统计'],
  'compareGroups.levene': ['Levene’s test', 'Levene 方差齐性检验'],
  'compareGroups.between': ['Between groups', '组间'],
  'compareGroups.within': ['Within groups', '组内'],
  'compareGroups.twoSided': ['Tests are two-sided.', '双侧检验。'],
  'compareGroups.differenceNote': ['Differences are “{first}” minus “{second}”.', '差值为“{first}”减“{second}”。'],
  'compareGroups.unequalSpreads': ['Unequal spreads', '不假定离散程度相同'],
  'compareGroups.twoRanksNote': [
    'The larger of the Mann-Whitney and Brunner-Munzel p values was reported, since the latter does not assume equal spreads.',
    'p 值取 Mann-Whitney 检验与 Brunner-Munzel 检验（不假定离散程度相同）中的较大者。',
  ],
  'compareGroups.manyRanksNote': [
    'The larger of the Kruskal-Wallis and rank-based Brown-Forsythe p values was reported, since the latter does not assume equal spreads.',
    'p 值取 Kruskal-Wallis 检验与基于秩的布朗-福赛斯检验（不假定离散程度相同）中的较大者。',
  ],
  'compareGroups.singlesLeftOut': [
    'Groups with a single case, which have no variance, were excluded from the test.',
    '只有一个样本的组无法估计方差，未参与检验。',
  ],
  'compareGroups.cautiousNote': [
    'Where one group had only two cases, the t test used that group’s degrees of freedom.',
    '某组只有两个样本时，t 检验采用该组的自由度。',
  ],
  'compareGroups.exactNote': [
    'In small samples, the p values of rank tests were exact, conditional on ties.',
    '小样本时，秩检验的 p 值为考虑了结的精确概率。',
  ],
  'compareGroups.steady': [
    '{name} was {difference} in every pair, so t could not be computed.',
    '{name} 在每一对中均为 {difference}，差值没有变异，t 值无定义。',
  ],
  'compareGroups.someBoxes': [
    'Of the {total} groups, the {count} with the lowest and highest medians are drawn.',
    '共 {total} 组，图中仅绘出中位数最低和最高的 {count} 组。',
  ],
  'compareGroups.box': ['Box plot of {name}', '{name} 的箱线图'],
  'compareGroups.ofRanks': ['mean rank', '秩平均值'],
  'compareGroups.ofValues': ['mean', '平均值'],
  'compareGroups.some': [
    'Of the {total} comparisons, {count} {count|was|were} significant {level}: {names}.',
    '{total} 项比较中，有 {count} 项{level}差异显著：{names}。',
  ],
  'compareGroups.none': [
    'None of the {total} comparisons was significant {level}.',
    '{total} 项比较{level}均无显著差异。',
  ],
  'compareGroups.byChance': [
    'Without adjustment, about {count} of {total} comparisons would be significant by chance alone.',
    '未作校正时，即使不存在真实差异，{total} 项比较中也约有 {count} 项因偶然而显著。',
  ],
  'compareGroups.net': ['Adjusted level', '校正水平'],
  'compareGroups.ofValues.net': ['adjusted level', '校正水平'],
  'compareGroups.ofRanks.net': ['adjusted mean rank', '校正后的秩平均值'],
  'compareGroups.cited.welch': ['Welch’s t test ({@welch1947})', 'Welch t 检验（{@welch1947}）'],
  'compareGroups.cited.pooled': ['Student’s t test with a pooled variance', '假定方差齐性的独立样本 t 检验'],
  'compareGroups.cited.paired': ['the paired t test', '配对样本 t 检验'],
  'compareGroups.cited.anova': ['one-way analysis of variance', '单因素方差分析'],
  'compareGroups.cited.welch-anova': ['Welch’s analysis of variance ({@welch1951})', 'Welch 方差分析（{@welch1951}）'],
  'compareGroups.cited.brown-forsythe': [
    'the Brown-Forsythe test of means ({@brown1974}) with Mehrotra’s degrees of freedom',
    '布朗-福赛斯方差分析（{@brown1974}），自由度按 Mehrotra 法校正',
  ],
  'compareGroups.cited.mann-whitney': ['the Mann-Whitney test ({@mann1947})', 'Mann-Whitney 检验（{@mann1947}）'],
  'compareGroups.cited.kruskal-wallis': [
    'the Kruskal-Wallis test ({@kruskal1952})',
    'Kruskal-Wallis 检验（{@kruskal1952}）',
  ],
  'compareGroups.cited.two-ranks': [
    'the Mann-Whitney test ({@mann1947}) and the Brunner-Munzel test ({@brunner2000})',
    'Mann-Whitney 检验（{@mann1947}）和 Brunner-Munzel 检验（{@brunner2000}）',
  ],
  'compareGroups.cited.many-ranks': [
    'the Kruskal-Wallis test ({@kruskal1952}) and the Brown-Forsythe test ({@brown1974}) on the ranks',
    'Kruskal-Wallis 检验（{@kruskal1952}）和基于秩的布朗-福赛斯检验（{@brown1974}）',
  ],
  'compareGroups.cited.clustered': ['a cluster-robust test of means', '平均值的聚类稳健检验'],
  'compareGroups.cited.clustered-ranks': ['a cluster-robust test of mean ranks', '秩平均值的聚类稳健检验'],
  'compareGroups.cited.trend': ['an F test net of the trend', '剔除趋势后的 F 检验'],
  'compareGroups.adjusted.none': ['The p values were not adjusted for multiple testing.', 'p 值未作多重比较校正。'],
  'compareGroups.adjusted.fdr': [
    'The p values of the {count} tests were adjusted for the false discovery rate ({@benjamini1995}).',
    '{count} 项检验的 p 值按错误发现率校正（{@benjamini1995}）。',
  ],
  'compareGroups.adjusted.bonferroni': [
    'The p values of the {count} tests were adjusted by the Bonferroni method.',
    '{count} 项检验的 p 值按 Bonferroni 法校正。',
  ],
  'compareGroups.atLevel': ['at the {alpha} level', '在 {alpha} 水平上'],
  'compareGroups.atAdjustedLevel': ['at the {alpha} level after adjustment', '经校正后在 {alpha} 水平上'],
  'compareGroups.byT': ['t({df}) = {t}, {p}', 't({df}) = {t}，{p}'],
  'compareGroups.byU': ['U = {u}, {p}', 'U = {u}，{p}'],
  'compareGroups.byH': ['H({df}) = {h}, {p}', 'H({df}) = {h}，{p}'],
  'compareGroups.byF': ['F({df1}, {df2}) = {f}, {p}', 'F({df1}, {df2}) = {f}，{p}'],
  'compareGroups.two.differ': [
    '{name} was significantly {direction} in group “{first}” than in group “{second}” ({level} {firstLevel} vs {secondLevel}; {evidence}).',
    '“{first}”组的 {name} 显著{direction}“{second}”组（{level}分别为 {firstLevel} 和 {secondLevel}；{evidence}）。',
  ],
  'compareGroups.two.alike': [
    '{name} did not differ significantly between groups “{first}” and “{second}” ({level} {firstLevel} vs {secondLevel}; {evidence}).',
    '“{first}”组与“{second}”组的 {name} 差异不显著（{level}分别为 {firstLevel} 和 {secondLevel}；{evidence}）。',
  ],
  'compareGroups.several.differ': [
    '{name} differed significantly among the {count} groups ({evidence}). The {level} ranged from {firstLevel} (“{first}”) to {secondLevel} (“{second}”).',
    '{name} 在 {count} 组之间的总体差异显著（{evidence}），各组{level}介于 {firstLevel}（“{first}”）与 {secondLevel}（“{second}”）之间。',
  ],
  'compareGroups.several.alike': [
    '{name} did not differ significantly among the {count} groups ({evidence}); the {level} ranged from {firstLevel} to {secondLevel}.',
    '{name} 在 {count} 组之间的差异不显著（{evidence}），各组{level}为 {firstLevel}～{secondLevel}。',
  ],
  'compareGroups.columns.differ': [
    '{first} was significantly {direction} than {second} ({level} {firstLevel} vs {secondLevel}; {evidence}).',
    '{first} 显著{direction} {second}（{level}分别为 {firstLevel} 和 {secondLevel}；{evidence}）。',
  ],
  'compareGroups.columns.alike': [
    '{first} and {second} did not differ significantly ({level} {firstLevel} vs {secondLevel}; {evidence}).',
    '{first} 与 {second} 的差异不显著（{level}分别为 {firstLevel} 和 {secondLevel}；{evidence}）。',
  ],
  'compareGroups.higher': ['higher', '高于'],
  'compareGroups.lower': ['lower', '低于'],
} as const satisfies Messages;
