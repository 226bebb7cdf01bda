import type { Text } from '@shared/locales/text';
import type { Calendar } from '@shared/structure/calendar';
import { tickAt, type Timeline } from '../timeline';
import type { Scores } from './scores';
import type { SeriesResult } from './task';

/** One variable of one group, forecast. */
export interface Item extends SeriesResult {
  /** Ends its blocks' ids; empty if it is the only one. */
  suffix: string;
  name: string;
  variable: string;
  valueTitle: Text;
  /** With how many periods beyond the series' last each was given. */
  drivers: { name: string; title: string; ahead: number }[];
  calendar: Calendar;
  timeline: Timeline;
  scores: Scores[];
}

export const gapCount = ({ observed }: Item): number => observed.filter(Number.isNaN).length;

export const seasonKind = ({ season }: Item): 'none' | 'multiplicative' | 'additive' =>
  season ? (season.multiplies ? 'multiplicative' : 'additive') : 'none';

export function periodAt({ calendar, timeline }: Item, t: number): string {
  return calendar.text(tickAt(timeline, t));
}
