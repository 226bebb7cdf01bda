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
  called('ANOVA; analysis of variance; one-way ANOVA; F test', '方差分析; 单因素方差分析; F检验', { test: 'anova' }),
  called('Mann-Whitney U; Wilcoxon rank-sum; U test', '秩和检验; 曼-惠特尼; U检验', { test: 'mann-whitney' }),
  called('Kruskal-Wallis H; H test', 'H检验; K-W检验; 多组秩和检验; 克鲁斯卡尔-沃利斯', { test: 'kruskal-wallis' }),
];
