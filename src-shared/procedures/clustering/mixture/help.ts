import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Look for hidden subgroups behind a histogram with several humps, and give each row a probability of belonging to each. For many variables, or a model that assigns new rows, use {kmeans}.',
    '直方图呈多峰时，用于寻找背后的潜在子群，并给出每行属于各子群的概率。变量较多，或需要给新样本归类时，请用{kmeans}。',
  ],
  method: [
    'Normal components are fitted by the EM algorithm from several starts. Unless you give their number, the lowest BIC chooses it. Starts and sizes are tried on at most 3,000 rows.',
    '用 EM 算法从多个初值拟合若干正态成分。未指定成分个数时，取 BIC 最小者。初值和个数的比较最多使用 3000 行。',
  ],
  reading: [
    'Each component has a share of the cases, a mean and a variance. The fitted curve should follow the histogram. One skewed group can also need several components, so the verdict tests whether the cases thin out between them.',
    '每个成分有各自的占比、均值和方差，拟合曲线应贴合直方图。单一的偏态总体也可能需要多个成分来拟合，因此结论另行检验各成分之间的样本是否明显稀疏。',
  ],
};
