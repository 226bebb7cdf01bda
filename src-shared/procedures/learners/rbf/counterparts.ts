import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('newrbe', SPSS.neural('Radial Basis Function', '径向基函数')),
  counterpart('newrb', undefined, { centres: 'ols' }),
  counterpart('newgrnn', undefined, { method: 'grnn' }),
  counterpart('newpnn', undefined, { method: 'pnn' }),
];
