import { called } from '@shared/help/synonym';

export const synonyms = [
  called('RF; feature importance; variable importance', '随机森林回归; 随机森林分类; 特征重要性; 变量重要性'),
];
