export const trials = [
  ...['auto', 'mann-whitney'].map((test) => ({ group: ['kind'], test })),
  ...['anova', 'kruskal-wallis'].map((test) => ({ group: ['site'], test })),
  { variables: ['x1', 'x2'], test: 'paired' },
];
