export const trials = [{ variables: ['x1', 'kind'] }];
