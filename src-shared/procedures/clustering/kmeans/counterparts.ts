import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('kmeans evalclusters silhouette', SPSS.classify('K-Means Cluster', 'K-均值聚类')),
];
