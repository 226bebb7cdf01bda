import { called } from '@shared/help/synonym';

export const synonyms = [called('filter rows; subset; keep if', '筛选; 过滤; 数据筛选; 子集')];
