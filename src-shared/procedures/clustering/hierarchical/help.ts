import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Sort up to 5,000 cases, such as provinces or varieties, into groups, and see in a dendrogram how the groups nest. For more cases, or to assign new cases later, use {kmeans}.',
    '用于把至多 5000 个样本（如省份、品种）分类，并通过谱系图了解各类的层次关系。样本更多，或以后还要为新样本归类时，请用{kmeans}。',
  ],
  method: [
    'Variables are standardised, and gaps are filled with the mean. Every case starts alone, and the two nearest clusters are joined until one is left. Unless you give the number of clusters, the tree is cut where the silhouette is highest.',
    '先将变量标准化，缺失值以均值填补。每个样本起初自成一类，每次合并最近的两类，直至只剩一类。未指定聚类数时，在轮廓系数最高处分类。',
  ],
  reading: [
    'Branches that join far to the right are unlike each other. The dashed line shows the cut. Any data gives a tree, so read the verdict to learn whether the clusters are really apart. Clusters are numbered in the order of their first cases, as in SPSS.',
    '在图中越靠右才合并的分支，彼此差别越大。虚线表示分类的位置。任何数据都能画出谱系图，各类是否真正分离请看结论。各类按其首个样本出现的先后编号，与 SPSS 一致。',
  ],
};
