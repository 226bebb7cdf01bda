import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'ANOVA; one-way ANOVA; two-way ANOVA; factorial design; general linear model; GLM; simple effects; marginal means',
    '单因素方差分析; 双因素方差分析; 多因素方差分析; 析因设计; 一般线性模型; 简单效应; 边际平均值; 交互作用图',
  ),
  called(
    'post hoc test; multiple comparisons; significance letters',
    '事后检验; 多重比较; 两两比较; 显著性字母; 字母标记',
  ),
  called('ANCOVA; analysis of covariance', '协方差分析'),
  called('repeated measures; mixed design; sphericity', '重复测量; 混合设计; 球形检验'),
  called('randomised blocks; orthogonal design', '随机区组; 正交试验', { interactions: 'none' }),
  called('Tukey HSD', '图基', { postHoc: 'tukey' }),
  called('LSD; least significant difference', '最小显著差数', { postHoc: 'lsd' }),
  called('Duncan; multiple range test', '邓肯; 新复极差', { postHoc: 'duncan' }),
  called('S-N-K; Student-Newman-Keuls', 'q检验', { postHoc: 'snk' }),
  called('Games-Howell', '盖姆斯-豪厄尔', { postHoc: 'games-howell' }),
  called('Dunnett', '邓尼特', { postHoc: 'dunnett' }),
];
