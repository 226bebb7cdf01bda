import { guide as chartGuide } from '../charts/guide';
import type { ReportExample } from '../examples/reports';
import { guideById } from '../procedures/generated/guide';
import { inMenuOrder } from '../procedures/registry';
import { RAINFALL_NAME } from '../table/column-clues';
import { hasMedia, hasYearColumns, measuresOf, namerOf, without, type Advice, type GuideEntry } from './advice';
import type { GoalName } from './goal-names';
import type { Profile } from './profile';

interface Subject {
  choices: string[];
  usual?: string;
}

interface Goal {
  /** The id of the worked example that shows it. */
  example?: string;
  report?: ReportExample;
  /** The variables that it could be about, and the likeliest. Its question is the message `goal.NAME.which`. */
  subject?: (data: Profile) => Subject;
}

/** A variable marked as a target comes before any guess. */
function among(choices: string[], { targets }: Profile, guess = choices.at(-1)): Subject {
  return { choices, usual: choices.find((name) => targets.includes(name)) ?? guess };
}

export const GOALS: Record<GoalName, Goal> = {
  forecast: {
    example: 'labour-productivity',
    subject: (data) => {
      const choices = hasYearColumns(data) ? [] : measuresOf(data);
      return among(choices, data, choices.find((name) => !RAINFALL_NAME.test(name)) ?? choices.at(0));
    },
  },
  predict: { example: 'building-cost', subject: (data) => among(without(measuresOf(data), ...data.twoValued), data) },
  classify: { example: 'transformer-gases', subject: (data) => among(without(data.classes, data.series), data) },
  rank: { example: 'land-use' },
  regional: {
    report: 'regionalStudy',
    subject: (data) => {
      const choices = namerOf(data) === undefined ? [] : [...data.computed, ...measuresOf(data)];
      return among(
        choices,
        data,
        ['D', 'index'].find((name) => data.computed.includes(name)) ?? measuresOf(data).at(0),
      );
    },
  },
  questionnaire: { report: 'questionnaireStudy' },
  compare: { example: 'liver-fibrosis', subject: (data) => among(data.classes, data, data.category.at(-1)) },
  relate: { example: 'steel-strip' },
  cluster: { example: 'iris-starts' },
  summarise: { example: 'building-cost' },
  clean: { example: 'transport' },
  combine: {},
  chart: { example: 'industrial-shares', subject: (data) => among(measuresOf(data), data, measuresOf(data).at(0)) },
  report: {},
};

/** Best first, and nothing if the data does not suit. */
export function adviceFor(goal: GoalName, data: Profile, chosen: string | undefined): Advice[] {
  return [...inMenuOrder<GuideEntry>(guideById).map(([, entry]) => entry), chartGuide]
    .flatMap((entry) => entry[goal]?.(data, chosen) ?? [])
    .sort((a, b) => a.rank - b.rank);
}

/** Where the guide opens if no goal has been named. */
export function likeliestGoal(data: Profile): GoalName {
  const { targets, classes, time, repeatsTime, periods, category, name } = data;
  if (hasMedia(data) || targets.some((name) => classes.includes(name))) return 'classify';
  if ((time.length > 0 && !repeatsTime && periods >= 3) || data.yearColumns.length >= 3) return 'forecast';
  if (targets.length > 0) return 'predict';
  return category.length === 1 && name.length === 0 && !data.series ? 'classify' : 'summarise';
}
