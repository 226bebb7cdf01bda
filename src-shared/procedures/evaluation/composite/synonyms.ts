import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'comprehensive evaluation; indicator system; scoring; ranking',
    '综合评价; 综合得分; 综合指数; 指标体系; 指标权重; 排名',
  ),
  called('entropy weights; entropy weight method; EWM', '熵权; 熵权法; 熵值法; 客观赋权', { weighting: 'entropy' }),
  called('CRITIC weights', 'CRITIC 法', { weighting: 'critic' }),
  called('AHP; analytic hierarchy process; consistency ratio', '层次分析法; 判断矩阵; 一致性检验', {
    weighting: 'ahp',
  }),
  called('TOPSIS; ideal solution', '优劣解距离法; 逼近理想解; 贴近度', { scoring: 'topsis' }),
  called('grey relational analysis; GRA', '灰色关联分析; 灰色关联度', { scoring: 'grey' }),
  called('fuzzy comprehensive evaluation', '模糊综合评价', { scoring: 'fuzzy' }),
  called('obstacle degree; obstacle factors', '障碍度; 障碍因子'),
];
