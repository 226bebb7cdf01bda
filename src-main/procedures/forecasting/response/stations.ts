import type { Span } from '@main/core/series/floods';
import { UserError } from '@shared/errors';
import type { ResponseOptions } from '@shared/procedures/forecasting/response/declaration';
import type { Calendar } from '@shared/structure/calendar';
import { dateOfNumber, readDate } from '@shared/table/parse-date';
import { groupRows } from '@shared/table/row-order';
import { cellAt, columnNamed, type NumericColumn, type Table } from '@shared/table/table';
import { shownValue } from '../../transforms/groups';
import { tickAt, timelineOf, valuesAlong } from '../timeline';

interface FloodEvent extends Span {
  name: string;
}

/** A station's periods, event after event. Without events, the whole record is one. */
export interface History {
  /** The target, then the drivers. */
  columns: Float64Array[];
  events: FloodEvent[];
  /** 1 for each period that scores the model. */
  tested: Uint8Array;
}

export interface Station extends History {
  name: string;
  firstRow: number;
  ticks: number[];
  step: number;
  /** NaN without a levee or threshold. */
  limit: number;
  place: number[];
}

export function driversOf({ rainfall, inputs, target }: ResponseOptions): string[] {
  return [...new Set([...rainfall, ...inputs])].filter((name) => name !== target[0]);
}

function firstTestPosition(text: string, { isDated }: Calendar): number {
  const number = Number(text);
  const position = isDated ? (readDate(text) ?? dateOfNumber(number))?.value : number;
  if (position === undefined || Number.isNaN(position)) throw new UserError('response.badDate', { value: text });
  return position;
}

/** An event is tested whole or not at all. */
function testedPeriods(
  ticks: number[],
  events: FloodEvent[],
  calendar: Calendar,
  options: ResponseOptions,
): Uint8Array {
  const named = options.testEvents
    .split(/[,，、;；]/)
    .map((name) => name.trim())
    .filter(Boolean);
  const unknown = named.find((name) => !events.some((event) => event.name === name));
  if (unknown) throw new UserError('response.noSuchEvent', { name: unknown, names: events.map(({ name }) => name) });
  const start = options.testFrom.trim() ? firstTestPosition(options.testFrom.trim(), calendar) : undefined;
  const isLate = (t: number, place: number, count: number): boolean =>
    start === undefined
      ? count - place <= Math.max(1, Math.round((count * options.testShare) / 100))
      : calendar.position(ticks[t]) >= start;
  if (options.event.length === 0) return Uint8Array.from(ticks, (_, t) => Number(isLate(t, t, ticks.length)));
  const tested = new Uint8Array(ticks.length);
  events.forEach(({ name, from, to }, place) => {
    if (named.length > 0 ? named.includes(name) : isLate(from, place, events.length)) tested.fill(1, from, to);
  });
  return tested;
}

export function readStation(
  table: Table,
  rows: Int32Array,
  name: string,
  calendar: Calendar,
  options: ResponseOptions,
): Station {
  const numbers = (names: string[]): NumericColumn[] => names.map((one) => columnNamed(table, one) as NumericColumn);
  const variables = numbers([...options.target, ...driversOf(options)]);
  const [event] = options.event.map((one) => columnNamed(table, one));
  const isKnown = (row: number): boolean => !Number.isNaN(variables[0].values[row]);
  const groups = event
    ? groupRows(
        rows.filter((row) => cellAt(event, row) !== null && isKnown(row)),
        [event],
      )
    : [rows];
  const timelines = groups.map((own) => timelineOf(calendar, own, isKnown)).sort((a, b) => a.first - b.first);
  if (timelines.length === 0) throw new UserError('series.empty');
  const steps = new Set(timelines.filter((timeline) => timeline.rows.length > 1).map(({ step }) => step));
  if (steps.size > 1) throw new UserError('response.unevenEvents');

  let length = 0;
  const events = timelines.map(({ rows: own }) => ({
    name: event ? shownValue(event, own[0]) : '',
    from: length,
    to: (length += own.length),
  }));
  const ticks = timelines.flatMap((timeline) => Array.from(timeline.rows, (_, t) => tickAt(timeline, t)));
  const whole = { ...timelines[0], rows: Int32Array.from(timelines.flatMap((timeline) => [...timeline.rows])) };
  const latest = (column: NumericColumn): number => valuesAlong(whole, column).findLast(Number.isFinite) ?? NaN;
  return {
    name,
    firstRow: rows[0],
    columns: variables.map((variable) => valuesAlong(whole, variable)),
    events,
    tested: testedPeriods(ticks, events, calendar, options),
    ticks,
    step: [...steps][0] ?? 1,
    limit: [...numbers(options.levee).map(latest), options.threshold ?? NaN].find(Number.isFinite) ?? NaN,
    place: numbers(options.coordinates).map(latest),
  };
}
