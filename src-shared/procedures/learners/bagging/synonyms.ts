import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'ensemble learning; bootstrap aggregating; voting; fuzzy integral',
    '集成学习; 装袋法; 神经网络集成; 投票法; 模糊积分; 分类器融合',
  ),
];
