// What the cells of a table hold: each variable in the unit asked for, with the statistic that suits it.
import type { CASE_STATISTICS } from '@main/core/statistics/case-statistics';
import { sequence } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { commonDecimals } from '@shared/output/format-number';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { table } from '@shared/procedures/tables/table/declaration';
import { isAmount, isRate } from '@shared/structure/rates';
import { isMissing, type Column } from '@shared/table/table';
import { columnIn, placesBetween, unitOf } from '@shared/table/units';
import { titleOf, variableTitle } from '@shared/table/variable';
import { distinguished } from '../finish';

type Options = OptionsOf<typeof table>;
type Statistic = keyof typeof CASE_STATISTICS;

export interface Measure {
  /** Absent where the cases themselves are counted. */
  column?: Column;
  title: Text;
  values: Float64Array;
  statistic: Statistic;
}

export const isAdditive = ({ statistic }: Measure): boolean => statistic === 'sum' || statistic === 'count';

export const isAveraged = ({ statistic, column }: Measure): boolean =>
  statistic === 'mean' && column?.level === 'scale';

export function inUnit(columns: Column[], unit: string): { columns: Column[]; methods: Message[] } {
  if (unit === '') return { columns, methods: [] };
  const fit = columns.filter((column) => unitOf(column) !== '' && placesBetween(unitOf(column), unit) !== undefined);
  if (fit.length === 0) throw new UserError('pivot.unconvertible', { unit });
  const converted = columns.map((column) => (fit.includes(column) ? columnIn(unit, column) : column));
  const names = converted.filter((_, place) => fit.includes(columns[place])).map(titleOf);
  return { columns: converted, methods: [message('pivot.methods.converted', { names, unit })] };
}

/** A unit that all the figures share is said once, in a note, and any other in its heading. */
export function headingsOf(columns: Column[], hasUnits = true): { titles: string[]; notes: Message[] } {
  const units = new Set(columns.flatMap(({ type, unit }) => (type === 'number' ? unit : [])));
  const [unit = ''] = units;
  const titles = columns.map(hasUnits && units.size > 1 ? variableTitle : titleOf);
  const areHeaded = titles.length > 1 && titles.every((title) => title.includes(unit));
  return {
    titles: distinguished(titles, (place) => columns[place].name),
    notes: sentenceIf(hasUnits && units.size === 1 && unit !== '' && !areHeaded, 'pivot.note.unit', { unit }),
  };
}

/** A sum is meaningless unless the figures add up, which to ask for shares or totals is to say that they do. */
function statisticFor(column: Column, { statistic, show, totals }: Options): Statistic {
  if (statistic !== 'auto') return statistic;
  const isVouchedFor = show.includes('share') || show.includes('row-share') || !['auto', 'none'].includes(totals);
  return isAmount(column) || (isVouchedFor && !isRate(column)) ? 'sum' : 'mean';
}

export function measuresOf(columns: Column[], titles: string[], options: Options, rowCount: number): Measure[] {
  if (columns.length === 0)
    return [{ title: message('pivot.title.cases'), values: new Float64Array(rowCount), statistic: 'count' }];
  return columns.map((column, place) => {
    const values =
      column.type === 'text' ? sequence(rowCount, (row) => (isMissing(column.values[row]) ? NaN : 0)) : column.values;
    return { column, title: titles[place], values, statistic: statisticFor(column, options) };
  });
}

const USUAL_DECIMALS = 2;

/** The same for all the figures of one unit, so that a table reads evenly. A few tiny figures do not lengthen the rest. */
export function decimalsOf(figures: number[]): number {
  const isLarge = (value: number): boolean => Math.abs(value) >= 1;
  const decimals = commonDecimals(figures, USUAL_DECIMALS);
  return decimals > USUAL_DECIMALS && figures.filter(isLarge).length > figures.length / 2 ? USUAL_DECIMALS : decimals;
}
