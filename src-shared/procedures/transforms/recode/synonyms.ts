import { called } from '@shared/help/synonym';

export const synonyms = [called('reverse scoring; map values', '重编码; 反向计分; 赋值')];
