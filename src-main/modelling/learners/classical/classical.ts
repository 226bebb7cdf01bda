import { discriminant } from './discriminant';
import { leastSquares } from './least-squares';
import { logistic } from './logistic';
import { staged } from './staged';

export const classical = { 'least-squares': leastSquares, logistic, discriminant, staged };
