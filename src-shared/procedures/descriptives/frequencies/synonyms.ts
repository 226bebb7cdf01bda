import { called } from '@shared/help/synonym';

export const synonyms = [
  called('frequency table; counts; percentages; tally', '频数; 频数分析; 频数分布; 频次; 构成比; 百分比'),
];
