export const trials = [{ results: ['linear y', 'logistic kind', 'logistic site'] }];
