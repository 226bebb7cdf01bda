import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('pca pcacov rotatefactors', SPSS.analyze('Dimension Reduction', '降维')('Factor', '因子')),
];
