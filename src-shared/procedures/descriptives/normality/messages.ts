import type { Messages } from '@shared/locales/text';

export const messages = {
  'normality.discounted': [
    'Since the rows were not independent, p values were based on the effective sample size.',
    '各行并不相互独立，故 p 值按有效样本量计算。',
  ],
  normality: ['Normality Tests', '正态性检验'],
  'normality.help': [
    'Kolmogorov-Smirnov and Shapiro-Wilk tests with Q-Q plots, to choose between t tests and rank tests.',
    '柯尔莫戈洛夫-斯米诺夫检验、夏皮洛-威尔克检验和 Q-Q 图，用于在 t 检验与秩检验之间选择。',
  ],
  'normality.methods': [
    'The normality of {variables} was tested at the {alpha} level, with missing values excluded.',
    '对 {variables} 进行正态性检验（α = {alpha}），缺失值不参与计算。',
  ],
  'normality.table': ['Tests of normality', '正态性检验'],
  'normality.ks': ['Kolmogorov-Smirnov', '柯尔莫戈洛夫-斯米诺夫'],
  'normality.sw': ['Shapiro-Wilk', '夏皮洛-威尔克'],
  'normality.note': [
    'The Kolmogorov-Smirnov test has Lilliefors’s correction. The Shapiro-Wilk test applies to samples of {min} to {max}.',
    '柯尔莫戈洛夫-斯米诺夫检验经里利氏修正。夏皮洛-威尔克检验适用于 {min}～{max} 的样本量。',
  ],
  'normality.qq': ['Normal Q-Q plot of {name}', '{name} 的正态 Q-Q 图'],
  'normality.expected': ['Expected normal value', '期望正态值'],
  'normality.untested': ['Too few different values to test: {names}.', '以下变量的不同取值太少，无法检验：{names}。'],
  'normality.departs': [
    '{names} departed significantly from a normal distribution ({evidence}).',
    '{names} 显著偏离正态分布（{evidence}）。',
  ],
  'normality.consistent': [
    '{names} showed no significant departure from a normal distribution ({evidence}).',
    '未发现 {names} 显著偏离正态分布（{evidence}）。',
  ],
  'normality.byShapiro': [
    'Conclusions were based on the Shapiro-Wilk test ({@shapiro1965}).',
    '结论以夏皮洛-威尔克检验（{@shapiro1965}）为准。',
  ],
  'normality.byLilliefors': [
    'For {names}, outside the range of sample sizes of the Shapiro-Wilk test, the Kolmogorov-Smirnov test with Lilliefors’s correction ({@lilliefors1967}) was used.',
    '{names} 的样本量超出夏皮洛-威尔克检验的适用范围，采用经里利氏修正的柯尔莫戈洛夫-斯米诺夫检验（{@lilliefors1967}）。',
  ],
  'normality.atLevel': ['α = {alpha}', 'α = {alpha}'],
  'normality.byD': ['D = {statistic}, {p}', 'D = {statistic}，{p}'],
  'normality.byW': ['W = {statistic}, {p}', 'W = {statistic}，{p}'],
} as const satisfies Messages;
