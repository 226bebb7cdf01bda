import { ascendingOrder } from '@shared/arrays/ascending';
import { pick } from '@shared/arrays/indices';
import { dot, sum } from '@shared/arrays/numbers';

/** For each case, how long it was followed, and 1 if that ended in the event or 0 if it was censored. */
export interface FollowUp {
  time: Float64Array;
  event: Float64Array;
  /** How many cases each row stands for. Only Kaplan-Meier and the log-rank test read it. */
  weight?: Float64Array;
  /** Cases with one number are not independent, and errors are clustered by it. */
  unit?: Float64Array;
}

/** The cases `order[start]` to `order[end − 1]` share a time. They and all after them are at risk then. */
interface Moment {
  time: number;
  start: number;
  end: number;
  events: number;
}

export interface Timeline extends FollowUp {
  order: Int32Array;
  moments: Moment[];
}

export function pickCases({ time, event, weight, unit }: FollowUp, rows: Int32Array): FollowUp {
  return {
    time: pick(time, rows),
    event: pick(event, rows),
    weight: weight && pick(weight, rows),
    unit: unit && pick(unit, rows),
  };
}

export function timelineOf({ time, event }: FollowUp): Timeline {
  const order = ascendingOrder(time);
  const moments: Moment[] = [];
  order.forEach((row, place) => {
    if (moments.at(-1)?.time !== time[row]) moments.push({ time: time[row], start: place, end: place, events: 0 });
    moments.at(-1)!.end++;
    moments.at(-1)!.events += event[row];
  });
  return { time, event, order, moments };
}

/** How many cases and events the rows stand for. */
export function countsOf({ event, weight }: FollowUp): Record<'n' | 'events', number> {
  return weight ? { n: sum(weight), events: dot(weight, event) } : { n: event.length, events: sum(event) };
}

export const eventTimes = ({ time, event }: FollowUp): Float64Array => time.filter((_, row) => event[row]).sort();

/** A time of zero counts as half the shortest other time. */
export function logTimes(time: Float64Array): Float64Array {
  const shortest = time.reduce((least, value) => (value > 0 ? Math.min(least, value) : least), Infinity);
  return time.map((value) => Math.log(value || Math.min(shortest, 1e300) / 2));
}
