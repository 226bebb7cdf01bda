export const trials = [{ variables: ['x1', 'x2', 'x3'] }];
