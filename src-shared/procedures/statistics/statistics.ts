import type { Declaration } from '../declaration';
import { appraise, composite, staged } from './evaluation';
import { autoencoder, conceptTree, factor, mixture, selectInputs } from './reduction';
import { discriminant, linear, logistic } from './regression';
import { compareGroups, correlate, crosstabs, frequencies, normality, roc } from './tests';

/** In menu order. */
export const statistics: Declaration[] = [
  frequencies,
  crosstabs,
  normality,
  compareGroups,
  correlate,
  roc,
  linear,
  logistic,
  discriminant,
  mixture,
  factor,
  autoencoder,
  selectInputs,
  conceptTree,
  composite,
  appraise,
  staged,
];
