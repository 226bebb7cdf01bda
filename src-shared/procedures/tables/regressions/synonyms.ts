import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'esttab; outreg2; stargazer; regression table; significance stars',
    '回归结果表; 回归结果汇总; 基准回归表; 显著性星号',
  ),
];
