export const trials = [{ variables: ['province'] }];
