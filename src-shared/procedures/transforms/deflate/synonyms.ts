import { called } from '@shared/help/synonym';

export const synonyms = [
  called('deflate; real terms; real GDP; inflation adjustment', '不变价; 可比价; 平减; 实际GDP; 剔除价格因素'),
];
