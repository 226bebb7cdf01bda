import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Estimate the probability of an outcome such as ill or well, and the effect of each risk factor. If the time until the outcome matters use {survival}; if only accuracy matters try {compare}.',
    '用于估计某种结局（如是否患病）的概率及各因素的作用。关心结局发生的时间请用{survival}；只追求准确率可试用{compare}。',
  ],
  method: [
    'Maximum likelihood with a logit or probit link. More than two classes give a multinomial model against the first. If the classes have an order, as ratings do, tick “The classes are ordered” to get one odds ratio for each input. Stepwise selection tests Wilks’s lambda, so it can differ from SPSS’s. A coefficient that separation makes infinite gets no test, and the others keep theirs. Interactions and other terms, units and trends are treated as in {linear}.',
    '采用 logit 或 probit 连接的极大似然估计。多于两类时为多项模型，以第一类为参照。若各类别有高低之分（如满意度），请勾选“类别有序”，每个自变量只得到一个优势比。逐步筛选依据 Wilks λ 检验，结果可能与 SPSS 不同。因分离而为无穷大的系数不作检验，其余系数照常检验。对交互项等各项、个体和趋势的处理与{linear}相同。',
  ],
  reading: [
    'An odds ratio above 1 raises the odds of the class for each unit of the input, and one below 1 lowers them; an interval that includes 1 shows no clear effect. A small Hosmer-Lemeshow p means a poor fit. With ordered classes, a small p in the test of parallel lines means that one odds ratio does not describe every step. With a rare class, read sensitivity and AUC, not accuracy.',
    '优势比大于 1 表示自变量每增加一个单位，该类的优势上升，小于 1 则下降；置信区间包含 1 表示作用不明确。Hosmer-Lemeshow 检验的 p 值小说明拟合不佳。类别有序时，平行线检验的 p 值小说明同一个优势比不适用于各个等级。某类很少时，应看灵敏度和 AUC，而不是准确率。',
  ],
};
