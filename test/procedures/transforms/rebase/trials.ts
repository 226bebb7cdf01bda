export const trials = [{ variables: ['x1'], time: ['year'], form: 'growth' }];
