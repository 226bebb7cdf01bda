import { called } from '@shared/help/synonym';

export const synonyms = [called('group by; collapse; subtotals', '分组汇总; 分组求和; 聚合; 汇总')];
