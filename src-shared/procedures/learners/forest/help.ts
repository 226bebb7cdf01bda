import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'A dependable choice for mixed inputs, thresholds and outliers, with little to set. It cannot predict beyond the targets that it has seen, so for trends use {linear} or {forecast}. For readable rules use {tree}.',
    '自变量类型混杂、存在阈值效应或异常值时的稳妥之选，几乎无需设置。预测值不会超出训练集因变量的范围，趋势外推请用{linear}或{forecast}；需要易读的规则请用{tree}。',
  ],
  method: [
    'It averages 300 trees, or 100 above 10,000 rows. Each is grown on a random sample of the rows, and tries a random few inputs at each split.',
    '对 300 棵树（超过 1 万行时为 100 棵）取平均。每棵树使用随机抽取的样本，每次分裂只在随机的几个自变量中选择。',
  ],
  reading: [
    'A forest fits its training rows almost perfectly, so read only the test scores. Under further output, importance shows which inputs it relies on; correlated inputs share theirs.',
    '随机森林对训练集几乎完全拟合，因此只看测试得分。“更多输出”中的重要性显示模型依赖哪些自变量；相关的变量会分摊重要性。',
  ],
};
