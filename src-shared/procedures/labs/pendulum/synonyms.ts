import { called } from '@shared/help/synonym';

export const synonyms = [called('cart-pole; fuzzy control', '一级倒立摆; 小车倒立摆; 模糊控制')];
