import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Compare amounts of money across years. Growth at current prices includes inflation. To convert the index itself, use {rebase}.',
    '比较不同年份的金额时使用，因为按现价计算的增长包含了价格上涨。只换算指数本身请用{rebase}。',
  ],
  method: [
    'The index is chained to the base period within each unit. Amounts are divided by an index of prices. With an index of volume, such as a yearbook’s GDP index, the base period’s amount is multiplied by it.',
    '先在每个个体内把指数换算为定基指数。价格指数用于平减现价；若是物量指数（如年鉴中的 GDP 指数），则用基期的现价乘以该指数。',
  ],
  reading: [
    'The new column equals the old one in the base period. It is empty beyond a gap in a chained index. Parts converted separately need not add up to the converted total.',
    '新列在基期与原列相等。环比指数有缺失时，缺口之外的结果为空。分别换算的各部分之和不一定等于换算后的总量。',
  ],
};
