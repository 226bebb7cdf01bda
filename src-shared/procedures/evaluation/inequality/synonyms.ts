import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'inequality; disparity; Dagum Gini; Theil index; kernel density; sigma convergence',
    '地区差距; 不平等; 达古姆; 差异分解; 核密度估计; 动态演进; σ 收敛',
  ),
];
