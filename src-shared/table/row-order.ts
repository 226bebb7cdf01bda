import { ascendingOrder } from '../arrays/ascending';
import { extent } from '../arrays/numbers';
import type { Column } from './table';

/** A column, or anything with values like a column's. */
export type Key = Pick<Column, 'values'>;

/** Each row's place among a key's distinct values. Missing values have the place `count`, after all others. */
export interface Ranks {
  ranks: Int32Array;
  count: number;
}

/** Pinyin order for Chinese, and "No. 2" before "No. 10". */
export const compareText = new Intl.Collator('zh', { numeric: true }).compare;

/** Years and codes are whole numbers in a narrow range, which need no sorting. */
function rankWholeNumbers(values: Float64Array): Ranks | undefined {
  const { min, max } = extent(values);
  if (!Number.isInteger(max - min) || max - min > values.length) return undefined;
  const places = new Int32Array(max - min + 1);
  for (let row = 0; row < values.length; row++) {
    if (values[row] % 1) return undefined;
    if (!Number.isNaN(values[row])) places[values[row] - min] = 1;
  }
  let count = 0;
  for (let i = 0; i < places.length; i++) if (places[i]) places[i] = count++;
  const ranks = new Int32Array(values.length);
  for (let row = 0; row < ranks.length; row++)
    ranks[row] = Number.isNaN(values[row]) ? count : places[values[row] - min];
  return { ranks, count };
}

function rankNumbers(values: Float64Array): Ranks {
  const ranks = new Int32Array(values.length);
  const ascending = ascendingOrder(values);
  let count = 0;
  for (let i = 0, last = NaN; i < ascending.length; i++) {
    const value = values[ascending[i]];
    if (value !== last) count++;
    last = value;
    ranks[ascending[i]] = count - 1;
  }
  for (let row = 0; row < ranks.length; row++) if (Number.isNaN(values[row])) ranks[row] = count;
  return { ranks, count };
}

function rankTexts(values: (string | null)[], collate: boolean): Ranks {
  const seen = new Map<string, number>();
  const ranks = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    let rank = value === null ? -1 : row > 0 && value === values[row - 1] ? ranks[row - 1] : seen.get(value);
    if (rank === undefined) seen.set(value as string, (rank = seen.size));
    ranks[row] = rank;
  }
  const distinct = [...seen.keys()];
  const order = distinct.map((_, index) => index);
  if (collate) order.sort((a, b) => compareText(distinct[a], distinct[b]));
  const places = new Int32Array(seen.size);
  order.forEach((index, place) => (places[index] = place));
  return { ranks: ranks.map((rank) => (rank < 0 ? seen.size : places[rank])), count: seen.size };
}

/** Numbers rank from the smallest; text in order of first appearance unless collated. */
export function ranksOf({ values }: Key, collate = false): Ranks {
  return values instanceof Float64Array
    ? (rankWholeNumbers(values) ?? rankNumbers(values))
    : rankTexts(values, collate);
}

export function reversed({ ranks, count }: Ranks): Ranks {
  return { ranks: ranks.map((rank) => (rank === count ? rank : count - 1 - rank)), count };
}

function countingSort(rows: Int32Array, { ranks, count }: Ranks): Int32Array {
  const next = new Int32Array(count + 2);
  for (let i = 0; i < rows.length; i++) next[ranks[rows[i]] + 1]++;
  for (let rank = 0; rank <= count; rank++) next[rank + 1] += next[rank];
  const sorted = new Int32Array(rows.length);
  for (let i = 0; i < rows.length; i++) sorted[next[ranks[rows[i]]]++] = rows[i];
  return sorted;
}

/** The rows by the first key, then the second, and so on. Ties keep their order. */
export function sortRows(rows: Int32Array, keys: Ranks[]): Int32Array {
  return keys.reduceRight(countingSort, rows);
}

/** The rows that agree on every key, each group in its rows' order. Missing is a value like any other. */
export function groupRows(rows: Int32Array, keys: Key[]): Int32Array[] {
  const ranked = keys.map((key) => ranksOf(key));
  const sorted = sortRows(rows, ranked);
  const groups: Int32Array[] = [];
  for (let start = 0, end = 1; end <= sorted.length; end++) {
    if (end < sorted.length && ranked.every(({ ranks }) => ranks[sorted[end]] === ranks[sorted[start]])) continue;
    groups.push(sorted.subarray(start, end));
    start = end;
  }
  return groups;
}
