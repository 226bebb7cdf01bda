import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Sort rows into groups that are alike on numeric variables, when no classes are known. It suits compact, roundish groups. For overlapping groups use {mixture}, for a picture of many variables {som}, and for known classes {discriminant}.',
    '类别未知时，按数值变量把相似的行归为一组，适合紧凑、近似球形的类。各类相互重叠请用{mixture}；想直观展示多个变量请用{som}；类别已知请用{discriminant}。',
  ],
  method: [
    'Variables are standardised. Each row goes to its nearest centre and the centres move to their rows’ means, until nothing changes; the best of several starts is kept. Unless you give the number of clusters, the silhouette or the elbow chooses it.',
    '先将变量标准化，再反复把每行归入最近的中心、把中心移到类均值，直至稳定，并取多次起始中最好的一次。未指定聚类数时，按轮廓系数或肘部法选择。',
  ],
  reading: [
    'k-means always returns clusters, so read the mean silhouette first: near 1 they are distinct, and at 0.25 or less there is no real separation. Name each cluster from its profile. Clusters are numbered from the largest.',
    'k 均值总能分出类来，所以先看平均轮廓系数：接近 1 说明界限分明，不超过 0.25 则没有真正的类结构。可根据各类的特征为其命名。类按规模从大到小编号。',
  ],
};
