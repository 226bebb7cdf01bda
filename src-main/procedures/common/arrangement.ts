import type { Arrangement } from '@main/core/statistics/resemblance';
import { indices, pick } from '@shared/arrays/indices';
import { sentenceIf, type Message } from '@shared/locales/text';
import { dependenceOf, type Dependence } from '@shared/structure/dependence';
import { groupRows } from '@shared/table/row-order';
import type { Table } from '@shared/table/table';
import { titlesOf } from './variables';

/** How the rows hang together, unless the user says that they do not. */
export const dependenceFor = (table: Table, { independent }: { independent: boolean }): Dependence =>
  independent ? { kind: 'independent' } : dependenceOf(table);

/** The titles of the unit and the time, for a message. */
export const structureNames = (table: Table): Record<'unit' | 'time', string[]> => ({
  unit: titlesOf(table, table.structure?.unit ?? []),
  time: titlesOf(table, table.structure?.time ?? []),
});

/** Says so if the user has set aside how the rows hang together. */
export const independenceSentence = (table: Table, { independent }: { independent: boolean }): Message[] =>
  sentenceIf(independent && dependenceOf(table).kind !== 'independent', 'stat.takenAsIndependent');

type Dependent = Exclude<Dependence, { kind: 'independent' }>;

function arranged(dependence: Dependent, rows: Int32Array): Arrangement | undefined {
  const { periods } = dependence;
  const units =
    dependence.kind === 'units' ? groupRows(indices(rows.length), [{ values: pick(dependence.units, rows) }]) : [];
  if (units.length > 1) {
    for (const own of units) for (let i = 0; i < own.length; i++) own[i] = rows[own[i]];
    return units.length < rows.length ? { rows, periods, units } : undefined;
  }
  const timed = periods && rowsWith(rows, periods);
  return timed && timed.length > 2 ? { rows: timed, periods } : undefined;
}

export function rowsWith(rows: Int32Array, values: Float64Array): Int32Array {
  for (let i = 0; i < rows.length; i++)
    if (Number.isNaN(values[rows[i]])) return rows.filter((row) => !Number.isNaN(values[row]));
  return rows;
}

/** Most variables have no gaps, and share the arrangement of the whole table. */
const ofAllRows = new WeakMap<Dependent, Arrangement | undefined>();

/** How those of the rows that have all these values hang together. Undefined if they are independent. */
export function arrangementOf(
  dependence: Dependence,
  columns: Float64Array[],
  among?: Int32Array,
): Arrangement | undefined {
  if (dependence.kind === 'independent') return undefined;
  const { length } = dependence.kind === 'units' ? dependence.units : dependence.periods;
  const rows = columns.reduce(rowsWith, among ?? indices(length));
  if (rows.length < length) return arranged(dependence, rows);
  if (!ofAllRows.has(dependence)) ofAllRows.set(dependence, arranged(dependence, rows));
  return ofAllRows.get(dependence);
}

/** Each unit keeps to one group. */
export const keepToGroups = (units: Int32Array[], groups: Float64Array): boolean =>
  units.every((rows) => rows.every((row) => groups[row] === groups[rows[0]]));

/** The groups are the units themselves, so the question is about these units, and their rows are the evidence. */
export const areTheGroups = (units: Int32Array[], groups: Float64Array): boolean =>
  keepToGroups(units, groups) && new Set(units.map(([row]) => groups[row])).size === units.length;
