import { takeRows } from './rows';
import type { Column, Table } from './table';

/** A change to a table, stated so that a project need store only what differs. Its parts apply in this order. */
export interface TableChange {
  /** Each replaces the column of its name, or is added at the end. */
  columns?: Column[];
  rowFlags?: Uint8Array;
  /** The rows that remain, in their new order. */
  rows?: Int32Array;
}

export function applyChange(table: Table, { columns = [], rowFlags, rows }: TableChange): Table {
  const byName = new Map([...table.columns, ...columns].map((column) => [column.name, column]));
  const changed = { ...table, columns: [...byName.values()], rowFlags: rowFlags ?? table.rowFlags };
  return rows ? takeRows(changed, rows) : changed;
}
