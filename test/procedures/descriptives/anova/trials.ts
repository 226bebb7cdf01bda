export const trials = [
  { target: ['x1', 'x2'], factors: ['site'] },
  { target: ['x2'], factors: ['site', 'kind'], covariates: ['x3'] },
  { within: ['x1', 'x2', 'x3'], factors: ['kind'] },
];
