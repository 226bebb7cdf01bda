import { called } from '@shared/help/synonym';

export const synonyms = [called('unpivot; melt; reshape long; stack', '宽转长; 逆透视; 转为面板数据')];
