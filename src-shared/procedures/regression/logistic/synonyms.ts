import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'logit; binary regression; odds ratio; multinomial regression; risk factors',
    '逻辑回归; 逻辑斯蒂回归; 二元回归; 二分类回归; 多分类回归; 优势比; 比值比; OR值; 危险因素分析',
  ),
  called(
    'ordinal regression; ordered logit; proportional odds; test of parallel lines; PLUM',
    '有序回归; 有序Logistic回归; 有序多分类; 平行线检验',
    { ordinal: true },
  ),
  called('probit regression', 'Probit回归; Probit模型', { link: 'probit' }),
];
