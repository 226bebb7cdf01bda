import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Make the regression table of a paper from results that the project already holds: {linear}, {logistic}, and Cox or Weibull regression in {survival}.',
    '用项目中已有的结果制作论文的回归表，可包括{linear}、{logistic}以及{survival}中的 Cox 或 Weibull 回归。',
  ],
  method: [
    'Nothing is fitted again. Each column holds the coefficients and tests on which that result’s own reading rests, be they robust, clustered or net of the trend. The levels of the dataset’s unit and time, and of any variable with very many, become rows for fixed effects.',
    '不重新拟合。每列取自该结果的解读所依据的系数和检验，包括稳健、聚类或剔除趋势后的检验。数据集的个体、时间以及水平很多的变量，以固定效应行表示。',
  ],
  reading: [
    'Stars mark small p values, and say nothing of size. Compare coefficients across columns only where the outcome and the kind of model are the same, and check that N is too.',
    '星号只表示 p 值较小，不代表效应大小。只有因变量和模型类型相同时才可横向比较系数，并应留意样本数是否一致。',
  ],
};
