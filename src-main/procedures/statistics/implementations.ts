import type { Implementation } from '../procedure';

export const statistics: Record<string, () => Promise<Implementation>> = {
  frequencies: () => import('./frequencies'),
  crosstabs: () => import('./crosstabs'),
  normality: () => import('./normality'),
  'compare-groups': () => import('./compare-groups/compare-groups'),
  correlate: () => import('./correlate'),
  roc: () => import('./roc'),
  linear: () => import('./regression/linear'),
  logistic: () => import('./regression/logistic'),
  discriminant: () => import('./regression/discriminant'),
  mixture: () => import('./mixture'),
  factor: () => import('./reduction/factor'),
  autoencoder: () => import('./reduction/autoencoder'),
  'select-inputs': () => import('./reduction/select-inputs'),
  'concept-tree': () => import('./reduction/concept-tree'),
  composite: () => import('./evaluation/composite'),
  appraise: () => import('./evaluation/appraise'),
  staged: () => import('./staged'),
};
