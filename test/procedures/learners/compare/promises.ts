export const promises = {
  'telecom-churn': { atLeast: { testAccuracy: 0.85, learners: 3 }, blocks: ['leaderboard'] },
};
