export const promises = {
  'steel-surface': { atLeast: { testAccuracy: 0.85 }, blocks: ['defect-map'] },
};
