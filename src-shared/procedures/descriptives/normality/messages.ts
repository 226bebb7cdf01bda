import type { Messages } from '@shared/locales/text';

export const messages = {
  'normality.discounted': [
    'The rows are not independent, so the significance is that of fewer, independent cases.',
    '各行并不相互独立，故显著性按较少的有效样本数计算。',
  ],
  normality: ['Normality Tests', '正态性检验'],
  'normality.help': [
    'Kolmogorov-Smirnov and Shapiro-Wilk tests with Q-Q plots, to choose between t tests and rank tests.',
    '柯尔莫戈洛夫-斯米诺夫检验、夏皮洛-威尔克检验和 Q-Q 图，用于在 t 检验与秩检验之间选择。',
  ],
  'normality.methods': [
    'The normality of {variables} was judged at the {alpha} level by the Shapiro-Wilk test or, above 5,000 cases, by the Kolmogorov-Smirnov test with Lilliefors’s correction.',
    '用夏皮洛-威尔克检验判断 {variables} 的正态性（α = {alpha}）；样本超过 5,000 个时，改用经里利氏修正的柯尔莫戈洛夫-斯米诺夫检验。',
  ],
  'normality.table': ['Tests of normality', '正态性检验'],
  'normality.ks': ['Kolmogorov-Smirnov', '柯尔莫戈洛夫-斯米诺夫'],
  'normality.sw': ['Shapiro-Wilk', '夏皮洛-威尔克'],
  'normality.note': [
    'Kolmogorov-Smirnov has Lilliefors’s correction; SPSS prints any value above 0.2 as 0.200. Shapiro-Wilk needs {min} to {max} cases.',
    '柯尔莫戈洛夫-斯米诺夫检验经里利氏修正，SPSS 将大于 0.2 的显著性显示为 0.200。夏皮洛-威尔克检验要求 {min} 至 {max} 个样本。',
  ],
  'normality.qq': ['Normal Q-Q plot of {name}', '{name} 的正态 Q-Q 图'],
  'normality.expected': ['Expected if normal', '期望正态值'],
  'normality.untested': ['Too few different values to test: {names}.', '以下变量的不同取值太少，无法检验：{names}。'],
  'normality.departs': [
    '{names} {names|departs|depart} from a normal distribution ({p}), so rank tests are safer than t tests in small samples.',
    '{names} 不服从正态分布（{p}），小样本时宜用秩检验而非 t 检验。',
  ],
  'normality.consistent': [
    '{names} {names|shows|show} no clear departure from a normal distribution ({p}).',
    '未发现 {names} 显著偏离正态分布（{p}）。',
  ],
} as const satisfies Messages;
