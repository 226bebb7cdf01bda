import { called } from '@shared/help/synonym';

export const synonyms = [
  called('neuro-fuzzy; Takagi-Sugeno; fuzzy inference', '自适应神经模糊推理; T-S模糊模型; 模糊推理'),
];
