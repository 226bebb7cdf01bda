export const promises = {
  'taxi-passages': { atLeast: { purity: 0.95, strays: 5 }, blocks: ['strays', 'u-matrix'] },
  'gene-expression': { atLeast: { adjustedRand: 0.95 }, blocks: ['planes', 'map-clusters'] },
};
