import type { Messages } from '@shared/locales/text';
import { methodsMessages } from './methods-messages';
import { resultMessages } from './result-messages';

export const messages = {
  ...resultMessages,
  ...methodsMessages,
  anova: ['Analysis of Variance', '方差分析'],
  'anova.help': [
    'Compare the means of treatments, with significance letters: one factor or several, covariates and repeated measures.',
    '比较各处理的平均值并标注显著性字母：单因素、多因素、协方差分析和重复测量。',
  ],
  'anova.target': ['Dependent variables', '因变量'],
  'anova.target.help': ['What was measured. Each is analysed by itself.', '测定的指标，各自分别分析。'],
  'anova.factors': ['Factors', '因素'],
  'anova.factors.help': ['The treatments or groups, and any blocks.', '处理、组别以及区组。'],
  'anova.covariates': ['Covariates', '协变量'],
  'anova.covariates.help': ['Numbers to adjust for, such as a baseline.', '需要校正的数值变量，如基线值。'],
  'anova.within': ['Repeated measures', '重复测量'],
  'anova.within.help': [
    'One column for each occasion, in place of dependent variables.',
    '每次测量一列；选了此项就不再选因变量。',
  ],
  'anova.postHoc': ['Post hoc test', '事后检验'],
  'anova.postHoc.help': [
    'Automatic uses Tukey, or Games-Howell if variances differ. LSD, Duncan and S-N-K find more differences, and more false ones.',
    '“自动”采用 Tukey 法，方差不齐时改用 Games-Howell 法。LSD、Duncan 和 S-N-K 法更容易显著，假阳性也更多。',
  ],
  'anova.postHoc.auto': ['Automatic', '自动'],
  'anova.postHoc.tukey': ['Tukey', 'Tukey 法'],
  'anova.postHoc.lsd': ['LSD', 'LSD 法（最小显著差数）'],
  'anova.postHoc.bonferroni': ['Bonferroni', 'Bonferroni 法'],
  'anova.postHoc.duncan': ['Duncan', 'Duncan 法（新复极差）'],
  'anova.postHoc.snk': ['S-N-K', 'S-N-K 法'],
  'anova.postHoc.games-howell': ['Games-Howell (unequal variances)', 'Games-Howell 法（方差不齐）'],
  'anova.postHoc.dunnett': ['Dunnett (against a control)', 'Dunnett 法（与对照比较）'],
  'anova.postHoc.none': ['None', '不做'],
  'anova.control': ['Control', '对照组'],
  'anova.control.help': [
    'Its name. Left empty, it is the level called CK or control, or else the first.',
    '对照组的名称。留空则取名为 CK 或“对照”的水平，没有时取第一个水平。',
  ],
  'anova.interactions': ['Interactions', '交互作用'],
  'anova.interactions.help': [
    'Automatic takes as many as the data can estimate. Choose None for blocks and orthogonal designs.',
    '“自动”纳入数据所能估计的交互作用。随机区组和正交试验请选“不纳入”。',
  ],
  'anova.interactions.auto': ['Automatic', '自动'],
  'anova.interactions.all': ['All', '全部'],
  'anova.interactions.two-way': ['Of two factors', '两因素交互'],
  'anova.interactions.none': ['None', '不纳入'],
  'why.anova': [
    'Shows which of the groups differ from which, as a table and a bar chart with significance letters.',
    '指出具体哪些组之间有差异，并给出带显著性字母的表格和柱状图。',
  ],
  'anova.needsRoles': [
    'Choose a dependent variable (--target) and a factor (--factors), or repeated measures (--within).',
    '请选择因变量（--target）和因素（--factors），或选择重复测量变量（--within）。',
  ],
  'anova.eitherOr': [
    'Choose either dependent variables (--target) or repeated measures (--within), not both.',
    '因变量（--target）和重复测量变量（--within）只能选其一。',
  ],
  'anova.needsTwo': ['Repeated measures need at least two columns.', '重复测量至少需要两列。'],
  'anova.noCases': [
    'No row has {names} together with every factor and covariate.',
    '没有一行同时具备 {names} 以及全部因素和协变量的值。',
  ],
  'anova.noCompleteUnits': [
    '“{name}” changes within the dataset’s units, and fewer than two of them have all its levels. Use Compare Groups or Panel Regression, which allow for that.',
    '“{name}”在个体内部有变化，而具备其全部水平的个体不足两个。请改用“组间比较”或“面板回归”。',
  ],
  'anova.dependent': [
    'Rows of one unit, or of neighbouring periods, have similar values of “{name}”, so an analysis of variance would find differences that are not there. Use Compare Groups or Panel Regression, which allow for that. If the rows are separate experiments, tick “Treat the rows as independent” (--independent).',
    '同一个体或相邻时期的“{name}”取值相近，方差分析会得出虚假的显著结果。请改用考虑了这一点的“组间比较”或“面板回归”。如果各行确为独立的试验，请勾选“将各行视为相互独立”（--independent）。',
  ],
  'anova.cannotCross': [
    'These interactions cannot be estimated. Each combination of levels needs a case, some need a second, and there may be at most {max} coefficients. Choose fewer interactions (--interactions).',
    '无法估计这些交互作用：每个水平组合都要有样本，且须有重复，系数不能超过 {max} 个。请减少交互作用（--interactions）。',
  ],
  'anova.cannotFit': [
    'The effects cannot be told apart. There may be no replicates, a constant covariate, one factor or covariate that repeats another, or more than {max} coefficients.',
    '各效应无法区分：可能没有重复、协变量为常量、某个因素或协变量与另一个重合，或系数超过 {max} 个。',
  ],
  'anova.tooManyCells': [
    'The factors form {count} combinations, and the limit is {max}. A factor with many values may be a covariate.',
    '各因素构成 {count} 个水平组合，上限为 {max}。取值很多的变量也许应作为协变量。',
  ],
  'anova.needsReplicates': [
    'Games-Howell needs at least two cases in every group.',
    'Games-Howell 法要求每组至少有两个样本。',
  ],
  'anova.noSuchControl': [
    'No level is called “{control}”. The levels are {labels}.',
    '没有名为“{control}”的水平。现有水平：{labels}。',
  ],
  'anova.unlikeDesigns': [
    'Because of their gaps, these variables were not all measured under the same design. Analyse them one at a time.',
    '由于缺失情况不同，这些变量的试验设计不一致，请逐个分析。',
  ],
  'anova.reduced': [
    'Some interactions were left out, because the data has too few cases in some combinations of levels to estimate them.',
    '部分水平组合的样本太少，无法估计某些交互作用，已将其略去。',
  ],
  'anova.unequalSlopes': [
    'A covariate’s slope differs between the groups, so one adjusted difference does not describe them all. Try Linear Regression with the covariate as a moderator.',
    '协变量在各组的斜率不同，单一的校正后差值不足以概括组间差异。可改用线性回归，把协变量作为调节变量。',
  ],
} as const satisfies Messages;
