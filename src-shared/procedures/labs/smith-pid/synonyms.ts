import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'Smith predictor; PID control; PID tuning; dead time',
    '史密斯预估器; Smith预估; PID控制; PID整定; 纯滞后; 大时滞',
  ),
];
