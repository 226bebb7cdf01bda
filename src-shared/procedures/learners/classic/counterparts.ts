import { counterpart, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('lvqnet newlvq', undefined, { method: 'lvq' }),
  counterpart('perceptron newp', undefined, { method: 'perceptron' }),
  counterpart('linearlayer newlin', undefined, { method: 'adaline' }),
];
