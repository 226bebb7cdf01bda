import { called } from '@shared/help/synonym';

export const synonyms = [
  called('feature selection; variable selection', '特征选择; 变量筛选; 指标筛选'),
  called('rough set; attribute reduction; reduct', '粗糙集; 属性约简', { method: 'rough-set' }),
];
