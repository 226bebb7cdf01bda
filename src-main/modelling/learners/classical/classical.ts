import { discriminant } from './discriminant';
import { leastSquares } from './least-squares';
import { logistic } from './logistic';
import { penalised } from './penalised';
import { staged } from './staged';

/** The models of classical statistics, whose coefficients are reported and tested. */
export const classical = { 'least-squares': leastSquares, penalised, logistic, discriminant, staged };
