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
    'k-means always returns clusters, so read the verdict first. It calls them clear only if the cases thin out between them, and says when a split only sets outliers apart. With a few dozen cases, only wide gaps can be shown. Name each cluster from its profile. Clusters are numbered from the largest.',
    'k 均值总能分出类来，所以先看结论：只有类间样本明显稀疏时才称为分离清晰；若只是分出了离群样本，也会指明。样本只有几十个时，只能检出很宽的间隔。可根据各类的特征为其命名。类按规模从大到小编号。',
  ],
};
