export const trials = [
  {},
  { by: ['firm'], time: ['wave'], weighting: 'ahp', judgements: 'x1 > x2: 3', scoring: 'topsis' },
];
