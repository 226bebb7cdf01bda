import type { Messages } from '@shared/locales/text';

export const examples = {
  'example.year': ['Year', '年份'],
  'example.shares': ['Forecasting industrial shares', '三次产业结构预测'],
  'example.shares.help': [
    'Forecast three shares of GDP that sum to 100% by combining a grey model with a network. Simulated data.',
    '用灰色模型与神经网络的组合预测三次产业占比，三者之和恒为 100%。数据为模拟生成。',
  ],
  'example.shares.primary': ['Primary industry', '第一产业'],
  'example.shares.secondary': ['Secondary industry', '第二产业'],
  'example.shares.tertiary': ['Tertiary industry', '第三产业'],
  'example.productivity': ['Labour productivity from six years', '劳动生产率灰色预测'],
  'example.productivity.help': [
    'Fit GM(1,1) to six yearly values, with all its checks. Simulated data.',
    '由六个年度值建立 GM(1,1) 模型并进行各项检验。数据为模拟生成。',
  ],
  'example.productivity.value': ['Output per worker', '劳动生产率'],
  'example.drug': ['Monthly drug sales', '药品月销量预测'],
  'example.drug.help': [
    'Forecast each month from the three before it with a BP network, and see whether that beats a simple rule. A classic exercise.',
    '用 BP 网络由前三个月的销量预测下个月，并检验它是否优于简单方法。经典例题。',
  ],
  'example.drug.month': ['Month', '月份'],
  'example.drug.sales': ['Sales', '销量'],
  'example.load': ['Tomorrow’s loads of 40 products', '40 种产品的日负荷预测'],
  'example.load.help': [
    'Forecast a whole vector from the day before with GA-BP. Simulated data.',
    '用 GA-BP 网络由当日负荷向量预测次日负荷向量。数据为模拟生成。',
  ],
  'example.chaos': ['Predicting chaotic noise', '混沌噪声预测'],
  'example.chaos.help': [
    'An RBF network against a Volterra filter, on a signal that only looks random. Simulated data.',
    '对看似随机的混沌信号，比较 RBF 神经网络与 Volterra 滤波器的预测效果。数据为模拟生成。',
  ],
  'example.chaos.step': ['Step', '时刻'],
  'example.chaos.signal': ['Signal', '信号'],
} as const satisfies Messages;
