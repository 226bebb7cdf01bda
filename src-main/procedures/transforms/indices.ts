// Index numbers over time: their forms, and chaining them to one base.
import { UserError } from '@shared/errors';
import type { Text } from '@shared/locales/text';
import type { IndexForm } from '@shared/procedures/transforms/index-options';
import { calendarOf } from '@shared/structure/calendar';
import { periodInWords } from '@shared/structure/period-text';
import { periodsOf } from '@shared/structure/periods';
import { timeColumn } from '@shared/structure/time-column';
import type { NumericColumn, Table } from '@shared/table/table';
import { cleanColumns, groupBy, withinUnits, type Grouping } from './groups';

const WORDS = {
  previous: /(上|前)一?(年|期|月|季)|环比|同比|(previous|preceding|last) (year|period|month|quarter)/i,
  growth: /增长率|增长速度|增速|涨幅|通胀率|growth|inflation|change/i,
  fixed: /\d{4}\D{0,6}=\s*100|定基/,
  yearBefore: /同月|同季|同期|同比|same (month|quarter|period)|year.o(n|ver).year/i,
};

/** Each unit's rows in order of time. Rows without a time are in none. */
export interface Timeline extends Grouping {
  /** By row. Neighbouring periods differ by 1. */
  periods: Float64Array;
  periodLabel: (row: number) => string;
  isYearly: boolean;
  units: string[];
}

export function timelineOf(table: Table, by: string[]): Timeline {
  const units = withinUnits(table, by);
  const { periods } = periodsOf(table, cleanColumns(table, units))!;
  const calendar = calendarOf(timeColumn(table, table.structure!.time), []);
  const periodLabel = (row: number): string => calendar.text(calendar.ticks[row]);
  const { groups: all, labelOf } = groupBy(table, units, 'all', true);
  const groups = all
    .map((rows) => rows.filter((row) => !Number.isNaN(periods[row])))
    .filter(({ length }) => length > 0);
  if (groups.length === 0) throw new UserError('cases.none');
  for (const rows of groups) {
    const repeated = rows.find((row, i) => i > 0 && periods[row] === periods[rows[i - 1]]);
    if (repeated !== undefined)
      throw new UserError('indices.repeated', { period: periodInWords(periodLabel(repeated)) });
  }
  const isYearly = groups.every((rows) => rows.every((row) => !/^\d{4}(Q|-(0\d|1[0-2]))/.test(periodLabel(row))));
  return { groups, labelOf, periods, periodLabel, isYearly, units };
}

/** By row, the value of the period before; NaN after a gap. */
export function previousValues(values: Float64Array, { groups, periods }: Timeline): Float64Array {
  const previous = new Float64Array(values.length).fill(NaN);
  for (const rows of groups)
    for (let i = 1; i < rows.length; i++)
      if (periods[rows[i]] - periods[rows[i - 1]] === 1) previous[rows[i]] = values[rows[i - 1]];
  return previous;
}

export const wordsOf = ({ name, label, unit }: NumericColumn): string => `${name} ${label} ${unit}`.normalize('NFKC');

/** 102.5 could be a level or a link, so the form is read from the column's words, and never guessed from its values. */
export function formOf(column: NumericColumn, chosen: IndexForm | 'auto', { isYearly }: Timeline): IndexForm {
  if (chosen !== 'auto') return chosen;
  const words = wordsOf(column);
  if (!isYearly && WORDS.yearBefore.test(words)) throw new UserError('indices.yearOnYear', { name: column.name });
  if (WORDS.fixed.test(words)) return 'fixed';
  if (/=\s*100|指数|index/i.test(words) && WORDS.previous.test(words)) return 'previous';
  if (WORDS.growth.test(words)) return 'growth';
  throw new UserError('indices.unknownForm', { name: column.name });
}

/** By row, the ratio to the period before. */
export function linksOf({ values }: NumericColumn, form: IndexForm, timeline: Timeline): Float64Array {
  if (form !== 'fixed') return values.map((value) => value / 100 + Number(form === 'growth'));
  return previousValues(values, timeline).map((previous, row) => values[row] / previous);
}

export interface Base {
  period: number;
  name: Text;
}

/** The period that was typed, or else the first in which the column has a value. */
export function baseOf(typed: string, { values }: NumericColumn, { groups, periods, periodLabel }: Timeline): Base {
  const digitsOf = (text: string): string => text.normalize('NFKC').match(/\d+/g)?.map(Number).join() ?? text;
  const wanted = typed.trim() && digitsOf(typed);
  const rows = groups.flatMap(
    (own) => own.find((row) => (wanted ? digitsOf(periodLabel(row)) === wanted : !Number.isNaN(values[row]))) ?? [],
  );
  if (rows.length === 0) throw new UserError(wanted ? 'indices.noSuchBase' : 'cases.none', { base: typed });
  const row = rows.reduce((first, own) => (periods[own] < periods[first] ? own : first));
  return { period: periods[row], name: periodInWords(periodLabel(row)) };
}

/** By row, the ratio to the base period. A chain ends at a missing link or period, and gives NaN beyond it. */
export function relativeToBase(column: NumericColumn, form: IndexForm, base: Base, timeline: Timeline): Float64Array {
  const { groups, periods } = timeline;
  const links = linksOf(column, form, timeline);
  const ratios = new Float64Array(links.length).fill(NaN);
  for (const rows of groups) {
    const at = rows.findIndex((row) => periods[row] === base.period);
    if (at < 0) continue;
    if (form === 'fixed') {
      for (const row of rows) ratios[row] = column.values[row] / column.values[rows[at]];
      continue;
    }
    const linkInto = (i: number): number => (periods[rows[i]] - periods[rows[i - 1]] === 1 ? links[rows[i]] : NaN);
    ratios[rows[at]] = 1;
    for (let i = at + 1; i < rows.length; i++) ratios[rows[i]] = ratios[rows[i - 1]] * linkInto(i);
    for (let i = at; i > 0; i--) ratios[rows[i - 1]] = ratios[rows[i]] / linkInto(i);
  }
  return ratios.map((ratio) => (ratio > 0 && ratio < Infinity ? ratio : NaN));
}

/** How many of the source's values have no result. */
export const lostCount = (source: NumericColumn, results: Float64Array): number =>
  results.filter((value, row) => Number.isNaN(value) && !Number.isNaN(source.values[row])).length;
