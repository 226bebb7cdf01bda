import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'comprehensive evaluation; indicator system; scoring; ranking',
    '综合评价; 综合得分; 综合指数; 指标体系; 指标权重; 排名',
  ),
  called('entropy weights; entropy weight method; EWM', '熵权; 熵权法; 熵值法; 客观赋权', { weighting: 'entropy' }),
];
