import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'cluster analysis; clustering; k-means++; silhouette; elbow method',
    'k均值; 聚类; 聚类分析; k-means聚类; 快速聚类; 动态聚类; 轮廓系数; 肘部法',
  ),
];
