import { called } from '@shared/help/synonym';

export const synonyms = [
  called('imputation; missing data', '缺失值; 缺失值处理; 插补; 填充'),
  called('linear interpolation', '插值; 线性插值; 内插', { method: 'interpolate' }),
];
