export const trials = [{ investment: ['x1'], revenue: ['y', 'x2'], costs: ['x3'] }];
