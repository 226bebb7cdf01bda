import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('linkage dendrogram clusterdata', SPSS.classify('Hierarchical Cluster', '系统聚类')),
];
