import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'descriptives; summary statistics; mean; standard deviation; coefficient of variation; skewness; kurtosis',
    '描述性统计; 均值; 平均数; 标准差; 变异系数; 偏度; 峰度',
  ),
];
