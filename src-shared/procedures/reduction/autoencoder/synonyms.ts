import { called } from '@shared/help/synonym';

export const synonyms = [
  called('nonlinear PCA; bottleneck network', '自动编码器; 自联想网络; 非线性主成分; 非线性降维'),
];
