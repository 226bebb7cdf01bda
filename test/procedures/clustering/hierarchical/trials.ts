export const trials = [{}, { linkage: 'average', clusters: 3 }];
