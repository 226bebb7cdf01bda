export const trials = [{ by: ['site'], statistics: ['sum', 'mean', 'sd', 'median'] }];
