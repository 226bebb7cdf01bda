import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('ttest2', SPSS.means('Independent-Samples T Test', '独立样本 T 检验'), { test: 'pooled' }),
  counterpart('ttest', SPSS.means('Paired-Samples T Test', '成对样本 T 检验'), { test: 'paired' }),
  counterpart('', SPSS.means('One-Sample T Test', '单样本 T 检验'), { test: 'one-sample' }),
  counterpart('signrank', SPSS.ranks('2 Related Samples', '2 个相关样本'), { test: 'wilcoxon' }),
  counterpart('friedman', SPSS.ranks('K Related Samples', 'K 个相关样本'), { test: 'friedman' }),
  counterpart('ranksum', SPSS.ranks('2 Independent Samples', '2 个独立样本'), { test: 'mann-whitney' }),
  counterpart('kruskalwallis', SPSS.ranks('K Independent Samples', 'K 个独立样本'), { test: 'kruskal-wallis' }),
];
