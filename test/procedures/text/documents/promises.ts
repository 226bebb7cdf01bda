export const promises = {
  'service-requests': { atLeast: { testAccuracy: 0.85 }, blocks: ['precision-recall', 'terms', 'plain-bp'] },
};
