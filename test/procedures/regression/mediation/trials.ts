export const trials = [
  { target: ['y'], inputs: ['x1'], mediators: ['x2'] },
  { target: ['y'], inputs: ['kind'], mediators: ['x2', 'x3'], covariates: ['site'], chain: true },
];
