import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'LDA; linear discriminant; Fisher discriminant; Bayes discriminant',
    '线性判别; Fisher判别; 费希尔判别; 贝叶斯判别',
  ),
  called('stepwise discriminant', '逐步判别', { method: 'stepwise' }),
  called('Altman Z-score', 'Z计分模型; Z值模型', { method: 'altman' }),
];
