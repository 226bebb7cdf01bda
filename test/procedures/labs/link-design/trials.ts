export const trials = [{ from: ['kind'], to: ['site'], cost: ['x1'], revenue: ['y'] }];
