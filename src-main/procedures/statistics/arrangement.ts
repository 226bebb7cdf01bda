import type { Arrangement } from '@main/core/statistics/resemblance';
import { indices } from '@shared/arrays/indices';
import { dependenceOf, type Dependence } from '@shared/structure/dependence';
import type { Table } from '@shared/table/table';

/** How the rows hang together, unless the user says that they do not. */
export const dependenceFor = (table: Table, { independent }: { independent: boolean }): Dependence =>
  independent ? { kind: 'independent' } : dependenceOf(table);

/** The names of the unit and the time, for a message. */
export const structureNames = ({ structure }: Table): Record<'unit' | 'time', string[]> => ({
  unit: structure?.unit ?? [],
  time: structure?.time ?? [],
});

/** How those of the rows that have all these values hang together. Undefined if they are independent. */
export function arrangementOf(
  dependence: Dependence,
  columns: Float64Array[],
  among?: Int32Array,
): Arrangement | undefined {
  if (dependence.kind === 'independent') return undefined;
  const { periods } = dependence;
  const rows = (among ?? indices(columns[0].length)).filter((row) => columns.every((own) => !Number.isNaN(own[row])));
  const units = dependence.kind === 'units' ? [...Map.groupBy(rows, (row) => dependence.units[row]).values()] : [rows];
  if (units.length > 1)
    return units.length < rows.length ? { rows, periods, units: units.map((own) => Int32Array.from(own)) } : undefined;
  const timed = periods && rows.filter((row) => !Number.isNaN(periods[row]));
  return timed && timed.length > 2 ? { rows: timed, periods } : undefined;
}

/** Each unit keeps to one group. */
export const keepToGroups = (units: Int32Array[], groups: Float64Array): boolean =>
  units.every((rows) => rows.every((row) => groups[row] === groups[rows[0]]));

/** The groups are the units themselves, so the question is about these units, and their rows are the evidence. */
export const areTheGroups = (units: Int32Array[], groups: Float64Array): boolean =>
  keepToGroups(units, groups) && new Set(units.map(([row]) => groups[row])).size === units.length;
