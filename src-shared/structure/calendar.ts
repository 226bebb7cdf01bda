import { present, sequence } from '../arrays/numbers';
import { UserError } from '../errors';
import { message, type Text } from '../locales/text';
import { periodText } from '../table/cell-text';
import { DAY_MS, dateOfNumber, readDate, type WrittenDate } from '../table/parse-date';
import { dateColumn, numberColumn, textColumn, type Column, type TextColumn } from '../table/table';
import { DATE_UNITS, variableTitle, type DateUnit } from '../table/variable';
import { areYearSpans, readYearSpan } from '../table/year-span';

/** Time as whole numbers, in which equal periods are equal steps. */
export interface Calendar {
  name: string;
  title: Text;
  /** One per row; NaN where the time is missing. */
  ticks: Float64Array;
  /** The length of the natural cycle, in steps of this many ticks; 1 if there is none. */
  period(step: number): number;
  text(tick: number): string;
  /** Milliseconds since 1970 if `isDated`, and otherwise the number that the user wrote. */
  position(tick: number): number;
  isDated: boolean;
  /** The ticks in the form of the user's own column. */
  column(ticks: number[]): Column;
}

type Scale = Omit<Calendar, 'name' | 'title'>;

const FEWEST_WORKDAYS = 10;
/** 5 January 1970 was a Monday. */
const FIRST_MONDAY = 4;

const cycle = (step: number, ...lengths: number[]): number =>
  (lengths.find((length) => length > step && length % step === 0) ?? step) / step;
/** Wider than an import's guess, since the user has named the column as the time. */
const couldBeYear = (value: number): boolean => value >= 1500 && value < 2500;

function dateScale(name: string, values: Float64Array, unit: DateUnit): Scale {
  const wholeDays = values.every((time) => !(time % DAY_MS));
  const times = wholeDays ? [...new Set(present(values))] : [];
  const scale = (tickOf: (time: number) => number, position: Scale['position'], period: Scale['period']): Scale => ({
    ticks: values.map(tickOf),
    period,
    position,
    isDated: true,
    text: (tick) => periodText(position(tick), unit),
    column: (ticks) => dateColumn(name, ticks.map(position), unit),
  });
  const dayOf = (time: number): number => new Date(time).getUTCDate();
  const monthEnds = times.every((time) => dayOf(time + DAY_MS) === 1);
  if (wholeDays && (monthEnds || times.every((time) => dayOf(time) === dayOf(times[0])))) {
    const day = monthEnds ? 31 : dayOf(times[0]);
    return scale(
      (time) => (new Date(time).getUTCFullYear() - 1970) * 12 + new Date(time).getUTCMonth(),
      (tick) => Math.min(Date.UTC(1970, tick, day), Date.UTC(1970, tick + 1, 0)),
      (step) => cycle(step, 12),
    );
  }
  const weekdays = new Set(times.map((time) => new Date(time).getUTCDay()));
  if (wholeDays && times.length >= FEWEST_WORKDAYS && weekdays.size === 5 && !weekdays.has(0) && !weekdays.has(6)) {
    return scale(
      (time) => time / DAY_MS - FIRST_MONDAY - 2 * Math.floor((time / DAY_MS - FIRST_MONDAY) / 7),
      (tick) => (tick + FIRST_MONDAY + 2 * Math.floor(tick / 5)) * DAY_MS,
      (step) => cycle(step, 5),
    );
  }
  const day = DAY_MS / 1000;
  return scale(
    (time) => Math.round(time / 1000),
    (tick) => tick * 1000,
    (step) => (step < 300 ? 1 : cycle(step, day, 7 * day, 364 * day)),
  );
}

/** 20193 as a quarter, 201903 as a month, 20190305 as a day. */
function packedDate(value: number): WrittenDate | undefined {
  const [year, quarter] = [Math.floor(value / 10), value % 10];
  if (couldBeYear(year) && [1, 2, 3, 4].includes(quarter))
    return { value: Date.UTC(year, 3 * quarter - 3), unit: 'quarter' };
  return Number.isInteger(value) && (couldBeYear(value / 100) || couldBeYear(value / 1e4))
    ? dateOfNumber(value)
    : undefined;
}

function numberScale(name: string, values: Float64Array): Scale {
  const numbers = [...new Set(present(values))];
  // Yearbooks also write a quarter as 2019.3 and a month as 2019.03.
  for (const shift of numbers.every(couldBeYear) ? [10, 100] : [1]) {
    const unpack = (value: number): WrittenDate | undefined => packedDate(Number((value * shift).toFixed(6)));
    const unit = unpack(numbers[0])?.unit;
    if (!unit || numbers.some((value) => unpack(value)?.unit !== unit)) continue;
    const dated = dateScale(
      name,
      values.map((value) => unpack(value)?.value ?? NaN),
      unit,
    );
    return {
      ...dated,
      column: (ticks) =>
        numberColumn(
          name,
          ticks.map((tick) => Number(dated.text(tick).replace(/\D/g, '')) / shift),
        ),
    };
  }
  const fits = (parts: number, slack: number): boolean =>
    numbers.every((value) => Math.abs(value * parts - Math.round(value * parts)) <= slack);
  const years = numbers.every(couldBeYear);
  const perYear = years ? [1, 4, 12].find((parts) => fits(parts, parts === 12 ? 0.05 : 0)) : undefined;
  const parts = perYear ?? [1, 10, 100, 1e3, 1e4, 1e5].find((power) => fits(power, 1e-6)) ?? 1e6;
  const position = (tick: number): number => (perYear ? Date.UTC(1970, (tick * 12) / parts - 1970 * 12) : tick / parts);
  return {
    ticks: values.map((value) => Math.round(value * parts)),
    period: (step) => cycle(step, perYear ?? 1),
    position,
    isDated: perYear !== undefined,
    text: (tick) =>
      parts === 4 || parts === 12
        ? periodText(position(tick), parts === 4 ? 'quarter' : 'month')
        : String(tick / parts),
    column: (ticks) =>
      numberColumn(
        name,
        ticks.map((tick) => tick / parts),
      ),
  };
}

/** Financial years count by the year in which they start, and continue in the user's spelling. */
function spanScale(name: string, values: (string | null)[]): Scale {
  const spans = values.map((text) => readYearSpan(text ?? ''));
  const { spell } = spans.find(Boolean)!;
  const firsts = Float64Array.from(spans, (span) => span?.first ?? NaN);
  return { ...numberScale(name, firsts), text: spell, column: (ticks) => textColumn(name, ticks.map(spell)) };
}

/** Dates in any spelling, or labels that hold one number, such as 第3期. */
function textScale({ name, values }: TextColumn): Scale {
  const texts = [...new Set(values)].filter((text) => text !== null);
  if (areYearSpans(texts)) return spanScale(name, values);
  const dates = new Map(texts.map((text) => [text, readDate(text)]));
  const unread = texts.find((text) => !dates.get(text));
  if (unread === undefined) {
    const units = new Set([...dates.values()].map((date) => date!.unit));
    const times = Float64Array.from(values, (text) => (text === null ? NaN : dates.get(text)!.value));
    return dateScale(name, times, DATE_UNITS.findLast((unit) => units.has(unit)) ?? 'day');
  }
  const numberIn = (text: string | null): number => Number(/^\D*(\d+)\D*$/.exec(text?.normalize('NFKC') ?? '')?.[1]);
  const unnumbered = texts.filter((text) => Number.isNaN(numberIn(text)));
  if (unnumbered.length === 0) return numberScale(name, Float64Array.from(values, numberIn));
  throw new UserError('series.notATime', { name, value: unnumbered.find((text) => !dates.get(text)) ?? unread });
}

/** Without a column, the rows of each group count from 1. */
export function calendarOf(column: Column | undefined, groups: Int32Array[]): Calendar {
  if (!column) {
    const places = sequence(
      groups.reduce((count, rows) => count + rows.length, 0),
      () => NaN,
    );
    for (const rows of groups) rows.forEach((row, place) => (places[row] = place + 1));
    return { ...numberScale('period', places), name: 'period', title: message('series.period') };
  }
  const { name } = column;
  const scale =
    column.type === 'text'
      ? textScale(column)
      : column.type === 'date'
        ? dateScale(name, column.values, column.dateUnit ?? 'day')
        : numberScale(name, column.values);
  return { ...scale, name, title: variableTitle(column) };
}
