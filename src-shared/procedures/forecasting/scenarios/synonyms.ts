import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'scenario analysis; carbon peak; peak year; projection by assumptions',
    '情景分析; 情景模拟; 碳达峰; 碳排放预测; 峰值预测',
  ),
];
