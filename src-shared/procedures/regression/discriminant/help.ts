import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Assign cases to known classes from numeric measurements, even with few rows. It works best when the classes have a similar spread. For odds ratios or many categorical inputs use {logistic}; if no classes are known use {kmeans}.',
    '根据数值指标把样本判入已知类别，样本较少时也适用，各类离散程度相近时效果最好。需要优势比或分类自变量较多时请用{logistic}；类别未知请用{kmeans}。',
  ],
  method: [
    'Fisher’s functions are the linear combinations that best separate the class means, relative to the spread within classes. You can instead select inputs stepwise, cut the best single variable, or apply Altman’s fixed Z-score to its five ratios, in order and as fractions.',
    'Fisher 判别函数是使类间差异相对于类内差异最大的线性组合。也可逐步筛选变量、用最佳单变量的截断值判别，或对五个财务比率（按顺序、以小数表示）套用 Altman 的 Z 值公式。',
  ],
  reading: [
    'A small Wilks’s lambda with a small p means that the classes differ. Standardised and structure coefficients show which inputs drive each function. A case goes to the class whose classification function is largest.',
    'Wilks λ 小且 p 值小，说明各类确有差异。标准化系数和结构系数显示各判别函数主要取决于哪些变量。样本归入分类函数值最大的一类。',
  ],
};
