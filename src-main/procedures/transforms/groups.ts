import { checkMagnitude } from '@main/modelling/magnitude';
import { indices } from '@shared/arrays/indices';
import { inOrderOfTime } from '@shared/structure/periods';
import { cellText } from '@shared/table/cell-text';
import { groupRows } from '@shared/table/row-order';
import { caseRows, withoutMissingCodes } from '@shared/table/rows';
import { cellAt, columnNamed, type Column, type NumericColumn, type Table } from '@shared/table/table';

/** The named columns, with their missing codes blanked. */
export function cleanColumns(table: Table, names: string[]): Column[] {
  return names.map((name) => withoutMissingCodes(columnNamed(table, name)));
}

/** The same, for arithmetic. */
export function cleanNumbers(table: Table, names: string[]): NumericColumn[] {
  const columns = cleanColumns(table, names) as NumericColumn[];
  columns.forEach(checkMagnitude);
  return columns;
}

/** A cell as people read it: by its value label, if it has one. */
export function shownValue(column: Column, row: number): string {
  const value = cellAt(column, row);
  return column.valueLabels?.find((entry) => entry.value === value)?.label ?? cellText(column, value);
}

export function keyText(keys: Column[], row: number): string {
  return keys.map((key) => shownValue(key, row) || '—').join(' / ');
}

/** Whatever goes by time does so within the dataset's unit, as well as within these groups. */
export function withinUnits({ structure }: Table, names: string[]): string[] {
  return [...new Set([...(structure?.unit ?? []), ...names])];
}

export interface Grouping {
  groups: Int32Array[];
  labelOf: (rows: Int32Array) => string;
}

/** `cases` leaves out total and deselected rows. */
export function groupBy(table: Table, names: string[], which: 'cases' | 'all', byTime = false): Grouping {
  const keys = cleanColumns(table, names);
  const rows = which === 'cases' ? caseRows(table) : indices(table.rowCount);
  return {
    groups: groupRows(byTime ? inOrderOfTime(table, rows) : rows, keys),
    labelOf: (own) => keyText(keys, own[0]),
  };
}
