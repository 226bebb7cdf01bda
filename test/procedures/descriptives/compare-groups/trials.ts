export const trials = [
  ...['auto', 'mann-whitney'].map((test) => ({ group: ['kind'], test })),
  ...['anova', 'kruskal-wallis'].map((test) => ({ group: ['site'], test })),
  ...['paired', 'wilcoxon', 'one-sample'].map((test) => ({ variables: ['x1', 'x2'], test })),
  { variables: ['x1', 'x2', 'x3'], test: 'friedman' },
];
