import { called } from '@shared/help/synonym';

export const synonyms = [called('swap rows and columns', '行列互换; 行列转换')];
