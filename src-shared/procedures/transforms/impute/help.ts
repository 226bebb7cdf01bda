import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Fill a few gaps before an analysis that needs complete rows, such as {composite}. {network} and the other learners fill their inputs from training rows alone, so give them the original columns. Do not fill a model’s target.',
    '在{composite}等需要完整数据的分析之前，填补少量缺失值。{network}等学习器会只根据训练集自行填补，请直接使用原始列。不要填补模型的因变量。',
  ],
  method: [
    'A gap takes its group’s mean, median or mode, a straight line between the known values on either side, a regression on other variables, or the mean of the nearest rows. Interpolation never goes before the first value or after the last.',
    '可用组内的均值、中位数或众数填补，也可用前后已知值线性插值、用其他变量回归，或取最相似几行的均值。插值不会外推到第一个值之前或最后一个值之后。',
  ],
  reading: [
    'Check how many values were filled, and say so in your report. They are estimates, which make the data look less variable and tests more certain than they are. Regression adds a 95% interval for each.',
    '请查看填补了多少个值，并在报告中说明。填补值只是估计，会使数据的波动显得偏小、检验显得过于确定。回归法会给出每个填补值的 95% 预测区间。',
  ],
};
