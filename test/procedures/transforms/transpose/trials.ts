export const trials = [{ variables: ['x1', 'y'] }];
