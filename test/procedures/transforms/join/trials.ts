export const trials = [{ by: ['year'], with: 'itself' }];
