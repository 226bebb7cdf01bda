import type { Precision } from '../kernels/kernels';
import { adam } from './adam';
import { fletcherReeves, scaledConjugateGradient } from './conjugate-gradient';
import { adaptiveDescent, fuzzyRate, gradientDescent, rprop, stepwiseRate } from './gradient-descent';
import { bayesianRegularisation, levenbergMarquardt } from './levenberg-marquardt';
import type { Optimiser } from './objective';
import { bfgs, lbfgs } from './quasi-newton';

export interface Trainer {
  optimiser: Optimiser;
  precision: Precision;
  minGradient: number;
  /** Epochs without a better validation error before training stops. */
  patience: number;
  /** It keeps a matrix of weights by weights. */
  quadraticMemory?: boolean;
}

const matlab = (optimiser: Optimiser, minGradient: number): Trainer => ({
  optimiser,
  minGradient,
  precision: 64,
  patience: 6,
});

/** By MATLAB's names, less the prefix `train`, and with its stopping defaults. */
export const trainers = {
  lm: { ...matlab(levenbergMarquardt, 1e-7), quadraticMemory: true },
  br: { ...matlab(bayesianRegularisation, 1e-7), quadraticMemory: true, patience: Infinity },
  bfg: { ...matlab(bfgs, 1e-6), quadraticMemory: true },
  scg: matlab(scaledConjugateGradient, 1e-6),
  cgf: matlab(fletcherReeves, 1e-10),
  rp: matlab(rprop, 1e-5),
  gd: matlab(gradientDescent(false), 1e-5),
  gdm: matlab(gradientDescent(true), 1e-5),
  gda: matlab(adaptiveDescent(false, stepwiseRate), 1e-5),
  gdx: matlab(adaptiveDescent(true, stepwiseRate), 1e-5),
  fuzzy: matlab(adaptiveDescent(true, fuzzyRate), 1e-5),
  // Its epochs are small steps, and it often crosses a plateau of some dozens of them.
  lbfgs: { optimiser: lbfgs, precision: 32, minGradient: 1e-6, patience: 50 },
  adam: { optimiser: adam, precision: 32, minGradient: 0, patience: 20 },
} satisfies Record<string, Trainer>;
