import { casesAt, type Cases } from '@main/core/statistics/cases';
import { categoryField } from '@main/modelling/field';
import { UserError } from '@shared/errors';
import { weightsOf } from '@shared/structure/weights';
import { columnNamed, type Column, type NumericColumn, type Table } from '@shared/table/table';
import { groupBy } from '../transforms/groups';
import { titleOf } from './tables';

const MOST_GROUPS = 200;
/** For results that give each group a line of a table, and nothing more. */
export const MOST_LISTED_GROUPS = 10_000;

export function columnsNamed(table: Table, names: string[]): Column[] {
  const byName = new Map(table.columns.map((column) => [column.name, column]));
  return names.map((name) => byName.get(name) ?? columnNamed(table, name));
}

export const titlesOf = (table: Table, names: string[]): string[] => columnsNamed(table, names).map(titleOf);

export function numericColumns(table: Table, names: string[]): NumericColumn[] {
  return columnsNamed(table, names) as NumericColumn[];
}

export interface Groups {
  column: Column;
  labels: string[];
  /** Each row's position in `labels`, or NaN. */
  values: Float64Array;
}

export function groupsOf(column: Column, most = MOST_GROUPS): Groups {
  const { categories = [], labels = categories, values } = categoryField(column);
  if (labels.length > most)
    throw new UserError('stat.tooManyGroups', { name: column.name, count: labels.length, max: most });
  return { column, labels, values };
}

/** A variable within one group of rows, or within all of them. */
export interface Sample extends Cases {
  column: NumericColumn;
  group?: string;
  /** Unique among the samples. */
  name: string;
  /** The table's rows, unless it has them all. */
  rows?: Int32Array;
}

export const sampleTitle = ({ column, group }: Sample): string =>
  titleOf(column) + (group === undefined ? '' : ` (${group})`);

export function samplesOf(table: Table, columns: NumericColumn[], by: string[]): Sample[] {
  const weights = weightsOf(table);
  if (by.length === 0) return columns.map((column) => ({ column, name: column.name, values: column.values, weights }));
  const { groups, labelOf } = groupBy(table, by, 'cases');
  if (groups.length > MOST_LISTED_GROUPS)
    throw new UserError('stat.tooManyGroups', { name: by, count: groups.length, max: MOST_LISTED_GROUPS });
  const labels = groups.map(labelOf);
  return columns.flatMap((column) =>
    groups.map((rows, index) => ({
      column,
      group: labels[index],
      name: `${column.name}.${labels[index]}`,
      rows,
      ...casesAt({ values: column.values, weights }, rows),
    })),
  );
}

/** The values at their rows in a column of the whole table, which is otherwise missing. */
export function onRows(values: ArrayLike<number>, rows: Int32Array, rowCount: number): Float64Array {
  const all = new Float64Array(rowCount).fill(NaN);
  for (let i = 0; i < rows.length; i++) all[rows[i]] = values[i];
  return all;
}
