export const trials = [{ by: ['x1'] }];
