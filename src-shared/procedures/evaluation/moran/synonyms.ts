import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'spatial autocorrelation; LISA; hot spots; spatial weights; GeoDa; ESDA',
    '莫兰散点图; 空间集聚; 空间相关性; 空间权重矩阵; 探索性空间数据分析',
  ),
];
