export const trials = [{ variables: ['y'], index: ['x1'], time: ['year'], measures: 'prices', form: 'fixed' }];
