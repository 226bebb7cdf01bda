export const trials = [
  { group: ['site'], variables: ['y', 'x1', 'gaps', 'kind', 'died'] },
  { variables: ['y', 'kind'] },
];
