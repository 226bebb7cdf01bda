import { called } from '@shared/help/synonym';

export const synonyms = [
  called('SOM; SOFM; Kohonen; self-organizing map', '自组织特征映射; 自组织神经网络; SOM神经网络; Kohonen网络'),
];
