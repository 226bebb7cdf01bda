import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('ttest2', SPSS.means('Independent-Samples T Test', '独立样本 T 检验'), { test: 'pooled' }),
  counterpart('ttest', SPSS.means('Paired-Samples T Test', '成对样本 T 检验'), { test: 'paired' }),
  counterpart('anova1', SPSS.means('One-Way ANOVA', '单因素 ANOVA 检验'), { test: 'anova' }),
  counterpart('ranksum', SPSS.ranks('2 Independent Samples', '2 个独立样本'), { test: 'mann-whitney' }),
  counterpart('kruskalwallis', SPSS.ranks('K Independent Samples', 'K 个独立样本'), { test: 'kruskal-wallis' }),
];
