import { called } from '@shared/help/synonym';

export const synonyms = [called('merge; VLOOKUP; lookup', '横向合并; 合并数据; 数据匹配; 连接')];
