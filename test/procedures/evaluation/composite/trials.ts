export const trials = [{}];
