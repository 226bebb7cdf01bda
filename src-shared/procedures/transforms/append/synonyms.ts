import { called } from '@shared/help/synonym';

export const synonyms = [called('concatenate; union; add rows', '纵向合并; 追加; 拼接')];
