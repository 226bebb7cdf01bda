export const promises = {
  'oil-projects': { atLeast: { testAccuracy: 0.85 }, blocks: ['appraisal', 'npv-sensitivity', 'judged'] },
};
