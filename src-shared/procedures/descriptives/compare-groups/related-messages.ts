import type { Messages } from '@shared/locales/text';

export const relatedMessages = {
  'compareGroups.test.one-sample': ['One-sample t test', '单样本 t 检验'],
  'compareGroups.test.wilcoxon': ['Wilcoxon signed-rank test', 'Wilcoxon 符号秩检验'],
  'compareGroups.test.friedman': ['Friedman test', 'Friedman 检验'],
  'compareGroups.test.mcnemar': ['McNemar test', 'McNemar 检验'],
  'compareGroups.cited.one-sample': ['the one-sample t test', '单样本 t 检验'],
  'compareGroups.cited.wilcoxon': [
    'the Wilcoxon signed-rank test, without the pairs that did not differ',
    'Wilcoxon 符号秩检验（剔除差值为零的配对）',
  ],
  'compareGroups.cited.friedman': ['the Friedman test, corrected for ties', '校正了结的 Friedman 检验'],
  'compareGroups.cited.mcnemar': ['McNemar’s test', 'McNemar 检验'],
  'compareGroups.mu': ['Test value', '检验值'],
  'compareGroups.mu.help': [
    'The value to compare each mean with, such as the middle of a rating scale.',
    '与各变量平均值相比较的数值，如量表的中间值。',
  ],
  'compareGroups.against': ['The test value was {mu}.', '检验值为 {mu}。'],
  'compareGroups.positiveRanks': ['Positive ranks', '正秩'],
  'compareGroups.negativeRanks': ['Negative ranks', '负秩'],
  'stat.sumOfRanks': ['Sum of ranks', '秩的总和'],
  'compareGroups.zeros': ['Ties', '差值为零'],
  'compareGroups.signsOfColumns': [
    'Differences are the second variable minus the first.',
    '差值为后一变量减前一变量。',
  ],
  'compareGroups.gained': ['Second only', '仅后者'],
  'compareGroups.lost': ['First only', '仅前者'],
  'compareGroups.changesNote': [
    'The counts are of pairs in which only one side was “{answers}”.',
    '表中为配对的两者中仅一方为“{answers}”的对数。',
  ],
  'compareGroups.binomialNote': [
    'The p value of McNemar’s test was exact, from the binomial distribution.',
    'McNemar 检验的 p 值为按二项分布计算的精确概率。',
  ],
  'compareGroups.byZ': ['Z = {z}, {p}', 'Z = {z}，{p}'],
  'compareGroups.byChiSquare': ['χ²({df}) = {chiSquare}, {p}', 'χ²({df}) = {chiSquare}，{p}'],
  'compareGroups.byBinomial': ['exact {p}', '精确检验 {p}'],
  'compareGroups.ofMedians': ['median', '中位数'],
  'compareGroups.ofShares': ['share of “{answer}”', '“{answer}”的比例'],
  'compareGroups.value.differ': [
    'The mean of {name} ({mean}) was significantly {direction} than {mu} ({evidence}).',
    '{name} 的平均值（{mean}）显著{direction} {mu}（{evidence}）。',
  ],
  'compareGroups.value.alike': [
    'The mean of {name} ({mean}) did not differ significantly from {mu} ({evidence}).',
    '{name} 的平均值（{mean}）与 {mu} 的差异不显著（{evidence}）。',
  ],
  'compareGroups.occasions.differ': [
    'The {count} measurements differed significantly ({evidence}). The {level} ranged from {firstLevel} ({first}) to {secondLevel} ({second}).',
    '{count} 次测量之间的总体差异显著（{evidence}），{level}介于 {firstLevel}（{first}）与 {secondLevel}（{second}）之间。',
  ],
  'compareGroups.occasions.alike': [
    'The {count} measurements did not differ significantly ({evidence}); the {level} ranged from {firstLevel} to {secondLevel}.',
    '{count} 次测量之间的差异不显著（{evidence}），{level}为 {firstLevel}～{secondLevel}。',
  ],
  'compareGroups.needsNumbers': [
    '“{name}” holds text, which only McNemar’s test can compare. For categories by group, use Crosstabs.',
    '“{name}”是文本，只有 McNemar 检验可以比较。比较各组的类别构成请用“交叉表”。',
  ],
  'compareGroups.needsThree': [
    'Friedman’s test compares three or more measurements. For two, use the Wilcoxon signed-rank test.',
    'Friedman 检验用于比较三次及以上的测量；两次测量请用 Wilcoxon 符号秩检验。',
  ],
  'compareGroups.tooManyOccasions': [
    'Friedman’s test takes at most {max} measurements.',
    'Friedman 检验最多比较 {max} 次测量。',
  ],
  'compareGroups.needsTwoAnswers': [
    'McNemar’s test needs two possible answers, such as yes and no, and there are {count} in {names}.',
    'McNemar 检验要求只有两种取值（如“是”和“否”），而 {names} 共有 {count} 种。',
  ],
  'compareGroups.unpairedWilcoxon': [
    'There is a group but no pair number, so the groups were taken as independent and got Wilcoxon’s rank-sum (Mann-Whitney) test. For the signed-rank test, give a pair number or remove the group.',
    '指定了组别而没有配对编号，因此将各组视为独立样本，采用了 Wilcoxon 秩和（Mann-Whitney）检验。如需符号秩检验，请指定配对编号或去掉组别。',
  ],
} as const satisfies Messages;
