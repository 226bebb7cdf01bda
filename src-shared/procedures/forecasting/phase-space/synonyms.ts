import { called } from '@shared/help/synonym';

export const synonyms = [called('chaos; delay embedding; correlation dimension', '混沌; 嵌入维数; 延迟时间; 关联维数')];
