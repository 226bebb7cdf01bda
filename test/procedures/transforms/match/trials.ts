export const trials = [{ group: ['died'], size: ['x1'] }];
