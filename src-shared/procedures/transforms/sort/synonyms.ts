import { called } from '@shared/help/synonym';

export const synonyms = [called('order rows; ascending; descending', '排序; 升序; 降序')];
