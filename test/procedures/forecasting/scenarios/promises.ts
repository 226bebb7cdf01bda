export const promises = {
  'carbon-peak': {
    atLeast: { 'low.peakPeriod': 2024, 'base.peakPeriod': 2028, 'high.peakPeriod': 2033 },
    blocks: ['peaks', 'paths', 'plan'],
  },
};
