/** In the order shown. Each one's label is the message `goal.NAME`. */
export const GOAL_NAMES = [
  'forecast',
  'predict',
  'classify',
  'rank',
  'regional',
  'questionnaire',
  'compare',
  'relate',
  'cluster',
  'summarise',
  'clean',
  'combine',
  'chart',
  'report',
] as const;
export type GoalName = (typeof GOAL_NAMES)[number];
