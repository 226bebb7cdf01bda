import type { Messages } from '../text';

export const describe = {
  describe: ['Descriptive Statistics', '描述统计'],
  'describe.help': [
    'The centre, spread and shape of each numeric variable, computed as SPSS does.',
    '计算各数值变量的集中趋势、离散程度和分布形态，算法与 SPSS 一致。',
  ],
  'describe.histograms': ['Histograms', '直方图'],
  'describe.histograms.help': ['Draw a histogram of each variable, up to 24.', '为每个变量绘制直方图，最多 24 幅。'],
  'describe.summary': ['Centre and spread', '集中趋势与离散程度'],
  'describe.shape': ['Distribution', '分布'],
  'describe.n': ['N', '个案数'],
  'describe.missing': ['Missing', '缺失'],
  'describe.mean': ['Mean', '平均值'],
  'describe.standardError': ['Std. error', '标准误差'],
  'describe.sd': ['Std. deviation', '标准差'],
  'describe.variance': ['Variance', '方差'],
  'describe.min': ['Minimum', '最小值'],
  'describe.max': ['Maximum', '最大值'],
  'describe.percentiles': ['Percentiles', '百分位数'],
  'describe.median': ['Median', '中位数'],
  'describe.statistic': ['Statistic', '统计量'],
  'describe.skewness': ['Skewness', '偏度'],
  'describe.kurtosis': ['Kurtosis', '峰度'],
  'describe.shapeNote': [
    'Percentiles are weighted averages at (n + 1)p. A normal distribution has a kurtosis of 0.',
    '百分位数取 (n + 1)p 处的加权平均。正态分布的峰度为 0。',
  ],
  'describe.histogramOf': ['Histogram of {name}', '{name} 的直方图'],
  'describe.allMissing': ['Every value is missing in: {names}.', '以下变量的值全部缺失：{names}。'],
  'describe.constant': ['Every value is the same in: {names}.', '以下变量为常量：{names}。'],
} as const satisfies Messages;
