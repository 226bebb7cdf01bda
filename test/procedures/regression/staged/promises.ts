export const promises = {
  'early-warning': { atLeast: { testAuc: 0.85 }, blocks: ['comparison', 'weight-search'] },
};
