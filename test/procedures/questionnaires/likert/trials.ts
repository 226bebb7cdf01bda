export const trials = [{ variables: ['died'] }];
