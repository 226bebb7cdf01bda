import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'Mann-Kendall; MK test; Sen’s slope; Theil-Sen; change point; UF UB',
    'MK检验; 曼肯德尔; Sen斜率; 突变检验; 突变点; 趋势分析',
  ),
];
