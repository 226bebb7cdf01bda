import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'AUC; area under the curve; sensitivity and specificity; Youden index; diagnostic test',
    '受试者工作特征曲线; 曲线下面积; 灵敏度; 特异度; 约登指数; 截断值; 诊断试验',
  ),
];
