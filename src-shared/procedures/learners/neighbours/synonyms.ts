import { called } from '@shared/help/synonym';

export const synonyms = [
  called('KNN; k-nearest neighbours; k-nearest neighbors; case-based reasoning', 'k近邻; 最近邻; 案例推理'),
  called('fuzzy pattern recognition', '模糊模式识别; 最大隶属度', { method: 'membership' }),
];
