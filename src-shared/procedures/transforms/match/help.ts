import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Build a control sample, such as a healthy firm of the same industry and size for each failed one. To adjust for many variables at once use {logistic}.',
    '用于构造对照样本，如为每家困境企业配一家同行业、规模相近的正常企业。需要同时控制多个变量时，请用{logistic}。',
  ],
  method: [
    'Among rows that are equal on the exact-match variables, each case takes the unused control nearest in size. The largest cases choose first, one control each per round.',
    '在精确匹配变量相同的行中，为每个研究样本选取规模最接近且尚未使用的对照。规模大的先选，每轮各选一个。',
  ],
  reading: [
    'Check how many cases found no control. The matched-set number serves as the pair number in {compare-groups}. Class shares in a matched sample are artificial, and so are probabilities fitted to it.',
    '请留意有多少样本未配到对照。配对组编号可在{compare-groups}中用作配对编号。配对样本中两类的比例是人为的，据此拟合的概率不代表总体。',
  ],
};
