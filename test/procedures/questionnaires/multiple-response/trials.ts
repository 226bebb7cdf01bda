export const trials = [{ variables: ['site', 'kind'] }];
