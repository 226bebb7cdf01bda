// A unit stated above a table is given to all its columns, though some, such as a head count, may not be in it.
import { indices, pick, thinned } from '../arrays/indices';
import type { Column } from './table';
import { splitUnit } from './unit-text';
import { placesBetween, unitOf } from './units';

const MOST_MEASURED = 1000;
/** Figures may well grow tenfold between editions. */
const FEWEST_PLACES = 2;

/** The power of ten nearest to a column's middle figure. */
export function magnitudeOf(column: Column): number | undefined {
  if (column.type !== 'number') return undefined;
  const sample = pick(column.values, thinned(indices(column.values.length), MOST_MEASURED));
  const sorted = sample
    .map(Math.abs)
    .filter((size) => size > 0)
    .sort();
  return sorted.length > 0 ? Math.round(Math.log10(sorted[sorted.length >> 1])) + 0 : undefined;
}

export interface Restated {
  column: Column;
  /** In an earlier edition. */
  unit: string;
  magnitude: number | undefined;
}

/** Of one table's columns, those whose figures kept their size while others' moved with the same change of scale. */
export function beyondTheUnit(all: Restated[]): Set<Column> {
  const changes = all.flatMap(({ column, unit, magnitude }) => {
    const places = placesBetween(unitOf(column), unit) ?? 0;
    const moved = Math.abs(places) < FEWEST_PLACES ? NaN : (magnitude ?? NaN) - (magnitudeOf(column) ?? NaN);
    return Number.isNaN(moved) ? [] : [{ column, units: `${unitOf(column)}\t${unit}`, share: moved / places }];
  });
  const followed = new Set(changes.filter(({ share }) => share > 0.5).map(({ units }) => units));
  const kept = changes.filter(({ share, units }) => Math.abs(share) < 0.5 && followed.has(units));
  return new Set(kept.map(({ column }) => column).filter(({ name }) => !splitUnit(name)[1]));
}
