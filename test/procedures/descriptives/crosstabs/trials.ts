export const trials = [{ variables: ['kind'], group: ['site'] }];
