import { called } from '@shared/help/synonym';

export const synonyms = [
  called('formula; calculate; logarithm; lag; growth rate', '公式; 生成变量; 取对数; 滞后; 差分; 增长率'),
];
