import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Screen each variable for typing errors and extreme values. For cases that distort a regression see the influence checks of {linear}, and for odd combinations of values {som}.',
    '逐个变量筛查录入错误和极端值。要找影响回归结果的样本，请看{linear}的影响诊断；要找取值组合异常的样本，请用{som}。',
  ],
  method: [
    'An outlier lies over 3 standard deviations from the mean, or over 1.5 interquartile ranges beyond the quartiles, unless you set another limit. With ten rows or fewer no value can be 3 standard deviations out, so use the quartiles.',
    '默认把偏离均值 3 个标准差以上，或超出四分位数 1.5 倍四分位距的值判为异常，倍数可调。不超过 10 行时，任何值都不可能偏离 3 个标准差，应改用四分位距法。',
  ],
  reading: [
    'The result gives the limits and the values beyond them. Check those against the source before you change any: in skewed data, such as incomes or floods, large values are often real.',
    '结果给出上下限及超限的值。处理之前请先核对原始资料：在收入、洪水等偏态数据中，很大的值往往是真实的。',
  ],
};
