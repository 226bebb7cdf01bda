export const trials = [{ with: 'itself' }];
