import { discriminant } from './discriminant';
import { leastSquares } from './least-squares';
import { logistic } from './logistic';

export const classical = { 'least-squares': leastSquares, logistic, discriminant };
