export const trials = [{ results: ['linear y', 'tree y'] }, { results: ['logistic kind', 'tree kind'] }];
