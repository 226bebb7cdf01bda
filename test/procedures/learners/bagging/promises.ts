export const promises = {
  'credit-risk': { atLeast: { testAccuracy: 0.65 }, blocks: ['fusions', 'densities'] },
};
