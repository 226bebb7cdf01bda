import { called } from '@shared/help/synonym';

export const synonyms = [called('matched pairs; case-control', '配对样本; 匹配样本; 病例对照')];
