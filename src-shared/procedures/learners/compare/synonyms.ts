import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'model comparison; model selection; AutoML; machine learning',
    '模型比较; 模型对比; 算法对比; 模型选择; 机器学习',
  ),
];
