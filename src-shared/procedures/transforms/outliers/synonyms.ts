import { called } from '@shared/help/synonym';

export const synonyms = [
  called('three sigma; extreme values', '离群值; 极端值; 异常值处理; 3σ准则; 拉依达准则'),
  called('winsorise; winsorize', '缩尾; 盖帽法', { action: 'cap' }),
];
