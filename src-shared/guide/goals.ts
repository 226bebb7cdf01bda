import type { Goal } from './advice';
import { chart, clean, cluster, combine, compare, rank, relate, summarise } from './exploring';
import type { GoalName } from './goal-names';
import { classify, forecast, predict } from './predicting';
import type { Profile } from './profile';

/** A report is made of results, whatever the data. */
const report: Goal = { advise: () => [] };

export const GOALS: Record<GoalName, Goal> = {
  forecast,
  predict,
  classify,
  rank,
  compare,
  relate,
  cluster,
  summarise,
  clean,
  combine,
  chart,
  report,
};

/** Where the guide opens if no goal has been named. */
export function likeliestGoal(data: Profile): GoalName {
  const { targets, classes, time, repeatsTime, periods, category, name } = data;
  const hasMedia = data.picture.length + data.strokes.length > 0;
  if (hasMedia || targets.some((name) => classes.includes(name))) return 'classify';
  if ((time.length > 0 && !repeatsTime && periods >= 3) || data.yearColumns.length >= 3) return 'forecast';
  if (targets.length > 0) return 'predict';
  return category.length === 1 && name.length === 0 && !data.series ? 'classify' : 'summarise';
}
