import { called } from '@shared/help/synonym';

export const synonyms = [
  called('CART; classification tree; regression tree; rules', '分类树; 回归树; 分类回归树; 规则提取'),
  called('C4.5; gain ratio', '信息增益率', { method: 'c45' }),
  called('ID3; information gain', '信息增益', { method: 'id3' }),
];
