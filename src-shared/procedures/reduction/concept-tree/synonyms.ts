import { called } from '@shared/help/synonym';

export const synonyms = [called('attribute-oriented induction; generalisation', '面向属性的归纳; 数据泛化; 数据浓缩')];
