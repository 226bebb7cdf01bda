import { called } from '@shared/help/synonym';

export const synonyms = [called('remove duplicates; deduplicate', '去重; 重复值; 删除重复')];
