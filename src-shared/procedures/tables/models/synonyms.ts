import { called } from '@shared/help/synonym';

export const synonyms = [
  called('model comparison table; accuracy table; training and test scores', '模型对比表; 精度对比表; 模型性能比较'),
];
