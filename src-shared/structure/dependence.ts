import { indices } from '../arrays/indices';
import { groupRows, ranksOf } from '../table/row-order';
import { isMissing } from '../table/table';
import { combinations } from './find-unit';
import { periodsOf, unitKeys, type Structured } from './periods';
import { timeColumn } from './time-column';

/** How rows hang together, which decides how they are tested and split. Arrays are indexed by the table's rows. */
export type Dependence =
  | { kind: 'independent' }
  /** One row for each period. */
  | { kind: 'series'; time: string[]; periods: Float64Array }
  /** Several rows for each unit: a panel if there are `periods`. Units are numbered from 0 to `count` − 1. */
  | { kind: 'units'; unit: string[]; units: Int32Array; count: number; time: string[]; periods?: Float64Array };

/** A series may have this share of its periods twice, by a slip, and a short one may have one. */
const MOST_REPEATS = 0.05;
const FEWEST_WITH_SLIP = 8;

/** Among `rows`: one year of a panel is independent rows, and one of its regions is a series. */
export function dependenceOf(table: Structured, rows: Int32Array = indices(table.rowCount)): Dependence {
  const { unit = [], time = [] } = table.structure ?? {};
  const keys = unitKeys(table);
  const timing = periodsOf(table, keys);
  const periods = timing?.periods;
  // Rows whose unit is unknown are not thereby the same unit.
  const groups = groupRows(rows, keys).flatMap((own) =>
    keys.length > 0 && keys.every(({ values }) => isMissing(values[own[0]]))
      ? Array.from(own, (row) => Int32Array.of(row))
      : [own],
  );
  if (groups.length === rows.length) return { kind: 'independent' };
  if (groups.length > 1) {
    const units = new Int32Array(table.rowCount).fill(-1);
    groups.forEach((own, index) => own.forEach((row) => (units[row] = index)));
    return { kind: 'units', unit, units, count: groups.length, time, periods };
  }
  // The moments at which a form was handed in make no series.
  if (!timing || (!timing.isRegular && timeColumn(table, time)?.dateUnit === 'second')) return { kind: 'independent' };
  const timed = rows.filter((row) => !Number.isNaN(timing.periods[row]));
  const distinct = combinations(timed, [ranksOf({ values: timing.periods })]);
  const slips = timed.length < FEWEST_WITH_SLIP ? 0 : Math.max(1, MOST_REPEATS * timed.length);
  return distinct > 1 && timed.length - distinct <= slips
    ? { kind: 'series', time, periods: timing.periods }
    : { kind: 'independent' };
}
