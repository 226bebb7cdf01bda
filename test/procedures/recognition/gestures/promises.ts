export const promises = {
  gestures: { atLeast: { testAccuracy: 0.95 }, blocks: ['rejection'] },
};
