import { called } from '@shared/help/synonym';

export const synonyms = [
  called('correlation coefficient; correlation matrix; Pearson', '相关系数; 相关性分析; 相关矩阵; 皮尔逊; 皮尔森'),
  called('partial correlation', '偏相关'),
  called('Spearman; rank correlation', '斯皮尔曼; 秩相关; 等级相关', { method: 'spearman' }),
];
