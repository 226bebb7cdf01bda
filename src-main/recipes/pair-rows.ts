import { indices } from '@shared/arrays/indices';
import { cellText } from '@shared/table/cell-text';
import { ranksOf, sortRows, type Key } from '@shared/table/row-order';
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
  const ranked = keys.map((name) => ranksOf(endToEnd(columnNamed(before, name), columnNamed(after, name))));
  const offset = before.rowCount;
  const sorted = sortRows(indices(offset + after.rowCount), ranked);
  const partners = new Int32Array(sorted.length).fill(-1);
  const isAlone = new Uint8Array(sorted.length);
  for (let start = 0, end = 1; end <= sorted.length; end++) {
    if (end < sorted.length && ranked.every(({ ranks }) => ranks[sorted[end]] === ranks[sorted[start]])) continue;
    let middle = start;
    while (middle < end && sorted[middle] < offset) middle++;
    for (let old = start, now = middle; old < middle && now < end; old++, now++) {
      partners[sorted[old]] = sorted[now] - offset;
      partners[sorted[now]] = sorted[old];
    }
    if (middle === start || middle === end) for (let at = start; at < end; at++) isAlone[sorted[at]] = 1;
    start = end;
  }
  const side = (from: number, to?: number): Side => ({
    partners: partners.subarray(from, to),
    isAlone: isAlone.subarray(from, to),
  });
  return { old: side(0, offset), now: side(offset) };
}
