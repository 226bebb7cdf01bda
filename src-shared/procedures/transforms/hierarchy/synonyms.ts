import { called } from '@shared/help/synonym';

export const synonyms = [called('roll up; merge categories', '概念层次; 类别归并')];
