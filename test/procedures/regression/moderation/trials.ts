export const trials = [
  { target: ['y'], inputs: ['x1'], moderator: ['x2'], covariates: ['x3'] },
  { target: ['y'], inputs: ['kind'], moderator: ['site'] },
];
