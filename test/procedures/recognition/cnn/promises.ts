export const promises = {
  digits: { atLeast: { testAccuracy: 0.9 }, blocks: ['comparison', 'filters', 'feature-maps'] },
};
