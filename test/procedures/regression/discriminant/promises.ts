export const promises = {
  genes: { atLeast: { testAccuracy: 0.9 }, blocks: ['score-plot'] },
};
