import { called } from '@shared/help/synonym';

export const synonyms = [
  called('rebase; chain index; chain-linking; base year', '定基指数; 环比指数; 基期换算; 指数连乘'),
];
