export const trials = [{ condition: 'x1 > AVERAGE(x1)' }];
