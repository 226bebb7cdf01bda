import { called } from '@shared/help/synonym';

export const synonyms = [
  called('contribution to growth; growth decomposition', '贡献率; 拉动率; 拉动增长; 三次产业贡献率'),
];
