export const promises = {
  'cancer-prognosis': { atLeast: { testCIndex: 0.72 }, blocks: ['roc', 'risk-curves', 'individual-curves'] },
};
