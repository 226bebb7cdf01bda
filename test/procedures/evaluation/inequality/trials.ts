export const trials = [{ by: ['firm'], time: ['wave'], variables: ['x1', 'gaps'], group: ['site'] }];
