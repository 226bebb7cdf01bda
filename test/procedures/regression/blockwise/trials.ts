export const trials = [{ target: ['y'], first: ['site', 'x1'], second: ['x2'], third: ['x3'] }];
