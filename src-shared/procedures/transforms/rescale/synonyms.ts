import { called } from '@shared/help/synonym';

export const synonyms = [
  called('z-score; standardise; standardize', '标准化; 无量纲化; 去量纲; Z分数'),
  called('min-max; normalise; normalize', '归一化; 极差标准化; 极差法', { method: 'range' }),
  called('centring; centering; demean', '中心化; 去均值', { method: 'centre' }),
];
