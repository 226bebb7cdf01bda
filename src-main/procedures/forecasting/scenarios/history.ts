// The one series that scenarios go on from, and the stages ahead of it.
import { UserError } from '@shared/errors';
import type { ScenarioOptions } from '@shared/procedures/forecasting/scenarios/declaration';
import { calendarOf, type Calendar } from '@shared/structure/calendar';
import { timeColumn } from '@shared/structure/time-column';
import { isMissing, type Column, type Table } from '@shared/table/table';
import { groupBy } from '../../transforms/groups';
import { FEWEST_VALUES } from '../forecast/methods/method';
import { tickAt, timelineOf, type Timeline } from '../timeline';

const USUAL = { stages: 3, length: 5 };
const MOST = { stages: 12, periods: 600 };

export interface History {
  calendar: Calendar;
  timeline: Timeline;
  /** It goes on to the last stage's end, since a target may be published before its drivers. */
  throughStages: Timeline;
  /** Its name, if it is one of several. */
  group?: string;
  /** How many periods ahead each stage ends. */
  ends: number[];
}

type Periods = Pick<History, 'calendar' | 'timeline'>;

export const periodAt = ({ calendar, timeline }: Periods, t: number): string => calendar.text(tickAt(timeline, t));

/** Unless they are typed, there are three. Years end on multiples of five, as plans do, and a cycle is kept whole. */
function stageEnds(history: Periods, typed: string): number[] {
  const { calendar, timeline } = history;
  const last = periodAt(history, timeline.rows.length - 1);
  const labels = Array.from({ length: MOST.periods }, (_, step) => periodAt(history, timeline.rows.length + step));
  const wanted = typed
    .normalize('NFKC')
    .split(/[,;、]|\s+(?=\d{4})/)
    .map((label) => label.trim().replace(/年$/, ''))
    .filter(Boolean);
  if (wanted.length === 0) {
    const period = calendar.period(timeline.step);
    const length = period > 1 && period <= 12 ? period : USUAL.length;
    const round = labels.findIndex((label, step) => step > 0 && Number(label) % USUAL.length === 0) + 1;
    const first = round > 0 && round <= USUAL.length + 1 && Number(labels[0]) === Number(last) + 1 ? round : length;
    return Array.from({ length: USUAL.stages }, (_, stage) => first + stage * length);
  }
  if (wanted.length > MOST.stages) throw new UserError('scenarios.tooManyStages', { max: MOST.stages });
  const ends = wanted.map((label) => labels.indexOf(label) + 1);
  const wrong = ends.findIndex((end, stage) => end <= (ends[stage - 1] ?? 0));
  if (wrong >= 0)
    throw new UserError('scenarios.badStage', { stage: wanted[wrong], last, example: labels[USUAL.length - 1] });
  return ends;
}

/** It runs from the first period that has every input to the last. */
export function historyOf(table: Table, inputs: Column[], { time, by, only, stages }: ScenarioOptions): History {
  const { groups, labelOf } = groupBy(table, by, 'all');
  const calendar = calendarOf(timeColumn(table, time), groups);
  const rows = groups.length === 1 ? groups[0] : groups.find((own) => labelOf(own) === only.trim());
  if (!rows) throw new UserError('scenarios.whichGroup', { names: groups.slice(0, 6).map(labelOf) });
  const timeline = timelineOf(calendar, rows, (row) => !inputs.some(({ values }) => isMissing(values[row])));
  if (timeline.rows.length < FEWEST_VALUES) throw new UserError('scenarios.tooShort', { min: FEWEST_VALUES });
  const history = { calendar, timeline, group: groups.length > 1 ? labelOf(rows) : undefined };
  const ends = stageEnds(history, stages);
  const rowAt = new Map(Array.from(rows, (row) => [calendar.ticks[row], row]));
  const along = Int32Array.from(
    { length: timeline.rows.length + ends.at(-1)! },
    (_, t) => timeline.rows[t] ?? rowAt.get(tickAt(timeline, t)) ?? -1,
  );
  return { ...history, ends, throughStages: { ...timeline, rows: along } };
}
