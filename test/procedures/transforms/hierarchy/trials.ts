export const trials = [{ variables: ['site'], concepts: 'East: site 0, site 1' }];
