import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'contingency table; cross-tabulation; chi-square test; chi-squared; χ2; Fisher’s exact; test of independence',
    '列联表; 交叉分析; 卡方检验; χ2检验; 费希尔精确检验; Fisher精确检验; 独立性检验',
  ),
];
