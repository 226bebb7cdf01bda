import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Put indices with different bases on one, or turn a yearbook’s “preceding year = 100” into a series that can be charted. To take inflation out of an amount, use {deflate}.',
    '把基期不同的指数统一到同一基期，或把年鉴中“上年=100”的指数连成可作图的序列。剔除金额中的价格因素请用{deflate}。',
  ],
  method: [
    'A fixed-base index is divided by its value in the new base period. Indices on the period before, and growth rates, are multiplied together forwards and backwards from it, within each unit.',
    '定基指数除以新基期的值；环比指数和增长率则在每个个体内，自基期起向前、向后逐期连乘。',
  ],
  reading: [
    'A value of 125 is 25% above the base period. A chain cannot cross a missing period, so the values beyond one are empty.',
    '125 表示比基期高 25%。连乘不能跨过缺失的时期，缺口之外的结果为空。',
  ],
};
