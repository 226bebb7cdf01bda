import { indices } from '@shared/arrays/indices';
import { cellText } from '@shared/table/cell-text';
import { groupRows, type Key } from '@shared/table/row-order';
import { columnNamed, type Column, type Table } from '@shared/table/table';

export interface Side {
  /** Each row's counterpart in the other table, or −1. Rows with one key pair off in order. */
  partners: Int32Array;
  /** 1 where the other table has no row with this key at all. */
  isAlone: Uint8Array;
}

/** As text, if the column is of another type in the other edition. */
function endToEnd(first: Column, second: Column): Key {
  if (first.type === 'text' || first.type !== second.type) {
    const texts = (column: Column): (string | null)[] =>
      column.type === 'text' ? column.values : Array.from(column.values, (value) => cellText(column, value) || null);
    return { values: texts(first).concat(texts(second)) };
  }
  const values = new Float64Array(first.values.length + second.values.length);
  values.set(first.values);
  values.set(second.values, first.values.length);
  return { values };
}

/** Which rows of two editions agree on the `keys`. */
export function pairRows(before: Table, after: Table, keys: string[]): { old: Side; now: Side } {
  const joined = keys.map((name) => endToEnd(columnNamed(before, name), columnNamed(after, name)));
  const offset = before.rowCount;
  const rows = indices(offset + after.rowCount);
  const partners = new Int32Array(rows.length).fill(-1);
  const isAlone = new Uint8Array(rows.length);
  for (const group of groupRows(rows, joined)) {
    const firstNew = group.findIndex((row) => row >= offset);
    if (firstNew <= 0) for (const row of group) isAlone[row] = 1;
    for (let old = 0, now = firstNew; old < firstNew && now < group.length; old++, now++) {
      partners[group[old]] = group[now] - offset;
      partners[group[now]] = group[old];
    }
  }
  const side = (from: number, to?: number): Side => ({
    partners: partners.subarray(from, to),
    isAlone: isAlone.subarray(from, to),
  });
  return { old: side(0, offset), now: side(offset) };
}
