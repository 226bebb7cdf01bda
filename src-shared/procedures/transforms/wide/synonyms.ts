import { called } from '@shared/help/synonym';

export const synonyms = [called('pivot; reshape wide; unstack', '长转宽; 透视')];
