import { called } from '@shared/help/synonym';

export const synonyms = [
  called('Likert chart; rating scale; diverging bars; agreement', '李克特量表; 量表题; 矩阵题; 满意度调查'),
];
