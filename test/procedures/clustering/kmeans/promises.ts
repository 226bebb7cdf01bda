export const promises = {
  'iris-starts': { atLeast: { purity: 0.83 }, blocks: ['starts'] },
};
