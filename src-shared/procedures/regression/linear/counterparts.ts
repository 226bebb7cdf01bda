import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('fitlm regress', SPSS.regression('Linear', '线性')),
  counterpart('stepwiselm stepwisefit', undefined, { method: 'stepwise' }),
  counterpart('ridge', undefined, { penalty: 'ridge' }),
  counterpart('lasso', undefined, { penalty: 'lasso' }),
];
