import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'Table 1; table one; baseline characteristics; demographics table; tableone',
    '基线表; 基线特征; 基线资料比较; 一般资料比较',
  ),
];
