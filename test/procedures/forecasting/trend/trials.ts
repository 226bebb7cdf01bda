export const trials = [{ variables: ['y', 'x1'] }];
