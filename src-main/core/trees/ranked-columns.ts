import { countBelow } from '@shared/arrays/ascending';
import { pick } from '@shared/arrays/indices';
import { columnsOf, type Matrix } from '../algebra/matrix';

/** A column's values as levels in order, with the training value of each level. */
export interface RankedColumn {
  levels: Int32Array;
  distinct: number[];
  /** Scratch, kept at zero: a bit for each level, so that a sort visits only those that its rows have. */
  occupied: Int32Array;
}

const MOST_BY_INSERTION = 8;
const WORDS_PER_ROW = 24;

/** Only the listed rows are ranked. */
export function rankColumns(x: Matrix, rows: Int32Array): RankedColumn[] {
  return columnsOf(x).map((column) => {
    const sorted = pick(column, rows).sort();
    const distinct: number[] = [];
    for (let i = 0; i < sorted.length; i++) if (i === 0 || sorted[i] !== sorted[i - 1]) distinct.push(sorted[i]);
    const levels = new Int32Array(x.rows);
    for (const row of rows) levels[row] = countBelow(distinct, column[row]);
    return { levels, distinct, occupied: new Int32Array(Math.ceil(distinct.length / 32)) };
  });
}

/** Puts the rows in order of level, by whichever sort is quickest for their number. `counts` is scratch, kept at zero. */
export function sortByLevel(
  { levels, occupied }: RankedColumn,
  rows: Int32Array,
  out: Int32Array,
  counts: Int32Array,
): void {
  const { length } = rows;
  if (length <= MOST_BY_INSERTION) {
    for (let i = 0; i < length; i++) {
      const level = levels[rows[i]];
      let at = i;
      for (; at > 0 && levels[out[at - 1]] > level; at--) out[at] = out[at - 1];
      out[at] = rows[i];
    }
  } else if (occupied.length <= WORDS_PER_ROW * length) {
    for (let i = 0; i < length; i++) {
      const level = levels[rows[i]];
      counts[level]++;
      occupied[level >> 5] |= 1 << level;
    }
    for (let word = 0, start = 0; word < occupied.length; word++) {
      for (let bits = occupied[word]; bits !== 0; bits &= (bits - 1) | 0) {
        const level = 32 * word + 31 - Math.clz32(bits & -bits);
        const count = counts[level];
        counts[level] = start;
        start += count;
      }
      occupied[word] = 0;
    }
    for (let i = 0; i < length; i++) out[counts[levels[rows[i]]]++] = rows[i];
    for (let i = 0; i < length; i++) counts[levels[rows[i]]] = 0;
  } else {
    const keys = new Float64Array(length);
    for (let i = 0; i < length; i++) keys[i] = levels[rows[i]] * length + i;
    keys.sort();
    for (let i = 0; i < length; i++) out[i] = rows[keys[i] - Math.floor(keys[i] / length) * length];
  }
}
