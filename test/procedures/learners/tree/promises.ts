export const promises = {
  'churn-rules': { atLeast: { testAccuracy: 0.85 }, blocks: ['tree', 'rules'] },
};
