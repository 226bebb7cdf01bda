import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'PCA; principal components; EFA; KMO; Bartlett’s test; varimax; scree plot; dimension reduction',
    '主成分; 探索性因子分析; 巴特利特球形检验; 最大方差旋转; 碎石图; 因子得分; 降维',
  ),
];
