export const promises = {
  'land-use': { atLeast: { testR2: 0.9 }, blocks: ['index', 'trend', 'held-out'] },
};
