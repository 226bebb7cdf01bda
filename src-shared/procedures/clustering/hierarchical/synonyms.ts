import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'dendrogram; agglomerative clustering; Ward’s method; hclust',
    '层次聚类; 谱系图; 树状图; 聚类图; 离差平方和法; Q型聚类',
  ),
];
