import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    't test; difference of means; significance test; nonparametric test',
    't检验; 差异分析; 差异性检验; 均值比较; 显著性检验; 非参数检验',
  ),
  called(
    'independent t test; two-sample t test; Welch’s t test',
    '独立样本t检验; 两样本t检验; 成组t检验; 韦尔奇t检验',
    { test: 'welch' },
  ),
  called('paired t test; before and after', '配对t检验; 配对样本t检验; 前后对比', { test: 'paired' }),
  called('Welch’s ANOVA; F test', '韦尔奇方差分析; F检验', { test: 'welch-anova' }),
  called('Mann-Whitney U; Wilcoxon rank-sum; U test', '秩和检验; 曼-惠特尼; U检验', { test: 'mann-whitney' }),
  called('one-sample t test', '单样本t检验', { test: 'one-sample' }),
  called('Wilcoxon signed-rank test', '符号秩检验; 配对秩和检验; 威尔科克森', { test: 'wilcoxon' }),
  called('Friedman; Kendall’s W', '傅莱德曼; 弗里德曼; 肯德尔协调系数', { test: 'friedman' }),
  called('McNemar; paired chi-square', '配对卡方检验; 麦克尼马尔', { test: 'mcnemar' }),
  called('Kruskal-Wallis H; H test; Dunn’s test', 'H检验; K-W检验; 多组秩和检验; 邓恩检验; 克鲁斯卡尔-沃利斯', {
    test: 'kruskal-wallis',
  }),
];
