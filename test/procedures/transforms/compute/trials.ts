export const trials = [{ name: 'product', formula: 'x1 * x2 / y' }];
