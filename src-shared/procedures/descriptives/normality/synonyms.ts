import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'Shapiro-Wilk; Kolmogorov-Smirnov; Q-Q plot; normal distribution',
    '正态检验; 正态分布; S-W检验; K-S检验; 夏皮罗-威尔克; Q-Q图',
  ),
];
