export const trials = [{}, { by: ['firm'], time: ['wave'] }];
