export const trials = [{ model: 'linear y x1 x2' }];
