import { UserError } from '../errors';
import { periodsOf } from '../structure/periods';
import { NO_STRUCTURE, type Structure } from '../structure/structure';
import { cellText } from '../table/cell-text';
import { groupRows, ranksOf, sortRows } from '../table/row-order';
import { rowsWhere, withoutMissingCodes } from '../table/rows';
import { cellAt, ROW_FLAG } from '../table/table';
import type { Rows, Vector } from './vector';

/** The rows of each series from its earliest period on. Without a time, rows count as periods from the top down. */
export interface SeriesRows {
  series: Int32Array[];
  /** By row. Neighbouring periods differ by 1. */
  periods: Float64Array;
}

/** Grouped by the time itself, a running sum goes across the units of each period, in the order of the rows. */
export function crossesUnits(groups: (string | undefined)[], { time }: Structure): boolean {
  return time.length > 0 && time.every((name) => groups.includes(name));
}

/**
 * A total is no step in its parts' series, though in a panel the totals form series of their own. Deselected rows stay,
 * or last year would become the year before. A period that a series has twice is left out of it, as a gap.
 */
export function seriesRows(groups: Vector[], { rowCount, rowFlags, read, refusesRepeats, ...rest }: Rows): SeriesRows {
  const given = rest.structure ?? NO_STRUCTURE;
  const structure = crossesUnits(
    groups.map(({ name }) => name),
    given,
  )
    ? NO_STRUCTURE
    : given;
  const [unit, time] = [structure.unit, structure.time].map((names) =>
    names.map((name) => withoutMissingCodes(read!(name))),
  );
  const keys = [...unit, ...groups];
  const timed = rowCount > 0 ? periodsOf({ columns: time, rowCount, structure }, keys)?.periods : undefined;
  const isTotal = (row: number): boolean => Boolean((rowFlags?.[row] ?? 0) & ROW_FLAG.total);
  const placed = (total: boolean): Int32Array =>
    rowsWhere(rowCount, (row) => isTotal(row) === total && !Number.isNaN(timed?.[row]));
  const order = timed ? [ranksOf({ values: timed })] : [];
  const series = [placed(false), ...(keys.length > 0 ? [placed(true)] : [])].flatMap((rows) =>
    groupRows(sortRows(rows, order), keys),
  );
  if (!timed) {
    const periods = new Float64Array(rowCount);
    for (const rows of series) rows.forEach((row, place) => (periods[row] = place));
    return { series, periods };
  }
  const isAlone = (row: number, place: number, rows: Int32Array): boolean => {
    const repeats = timed[row] === timed[rows[place - 1]] || timed[row] === timed[rows[place + 1]];
    if (!repeats || !refusesRepeats || isTotal(row)) return !repeats;
    const values = [...unit, ...time].map((column) => cellText(column, cellAt(column, row)));
    throw new UserError('formula.repeatedTime', { key: values.join(' / ') });
  };
  return { series: series.map((rows) => rows.filter(isAlone)), periods: timed };
}
