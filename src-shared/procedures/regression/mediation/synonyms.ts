import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'mediator; indirect effect; Sobel test; PROCESS model 4; path diagram',
    '中介作用; 中介变量; 间接效应; 机制检验; 链式中介',
  ),
];
