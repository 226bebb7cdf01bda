const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;
/** Below this, counting digits costs more than comparing values. */
const FEWEST_FOR_RADIX = 500;
const LONGEST_INSERTION = 16;

/** A radix sort of the rows by their values rounded to single precision, which takes half the passes. */
function roughOrder(values: Float64Array, given: Int32Array): { rows: Int32Array; keys: Int32Array } {
  const origin = Number.isFinite(values[given[0]]) ? values[given[0]] : 0;
  const singles = new Float32Array(given.length);
  for (let i = 0; i < given.length; i++) singles[i] = values[given[i]] - origin;
  let [rows, keys]: Int32Array[] = [given, new Int32Array(singles.buffer)];
  let [nextRows, nextKeys]: Int32Array[] = [new Int32Array(given.length), new Int32Array(given.length)];
  for (let i = 0; i < keys.length; i++) keys[i] ^= (keys[i] >> 31) | (1 << 31);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    const starts = new Int32Array(DIGITS + 1);
    for (let i = 0; i < keys.length; i++) starts[((keys[i] >>> shift) & (DIGITS - 1)) + 1]++;
    for (let digit = 0; digit < DIGITS; digit++) starts[digit + 1] += starts[digit];
    for (let i = 0; i < keys.length; i++) {
      const place = starts[(keys[i] >>> shift) & (DIGITS - 1)]++;
      nextRows[place] = rows[i];
      nextKeys[place] = keys[i];
    }
    [rows, nextRows, keys, nextKeys] = [nextRows, rows, nextKeys, keys];
  }
  return { rows, keys };
}

function finishRun(values: Float64Array, rows: Int32Array, from: number, to: number): void {
  for (let i = from + 1; i < to; i++) {
    const row = rows[i];
    if (values[rows[i - 1]] <= values[row]) continue;
    if (to - from > LONGEST_INSERTION) return void rows.subarray(from, to).sort((a, b) => values[a] - values[b]);
    let place = i;
    for (; place > from && values[rows[place - 1]] > values[row]; place--) rows[place] = rows[place - 1];
    rows[place] = row;
  }
}

/** The rows whose values are not missing, from the smallest value up. */
export function ascendingOrder(values: Float64Array): Int32Array {
  const all = new Int32Array(values.length);
  let count = 0;
  for (let row = 0; row < values.length; row++) if (!Number.isNaN(values[row])) all[count++] = row;
  const present = all.subarray(0, count);
  // Times usually come in order.
  let inOrder = 1;
  while (inOrder < count && values[present[inOrder - 1]] <= values[present[inOrder]]) inOrder++;
  if (inOrder >= count) return present;
  if (count < FEWEST_FOR_RADIX) return present.sort((a, b) => values[a] - values[b]);
  const { rows, keys } = roughOrder(values, present);
  for (let from = 0, to = 1; from < count; from = to++) {
    while (to < count && keys[to] === keys[from]) to++;
    if (to - from > 1) finishRun(values, rows, from, to);
  }
  return rows;
}

/** How many of the ascending values are at most `limit`, or with `strictly` below it. */
export function countUpTo(ascending: ArrayLike<number>, limit: number, strictly = false): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (strictly ? ascending[middle] < limit : ascending[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const countBelow = (ascending: ArrayLike<number>, limit: number): number => countUpTo(ascending, limit, true);
