import { indices, pick, thinned } from '@shared/arrays/indices';
import type { Dependence } from '@shared/structure/dependence';
import type { ModelFrame, Responses } from '../model-frame';
import { distinctCount, type Field } from '../field';

const MOST_STRATA = 10;
const ROWS_PER_STRATUM = 5;
const FEWEST_ORIGINALS = 10;
/** Identical rows count as copies if the variables allow this many times more combinations than there are rows. */
const SPARSENESS = 100;

type Units = Extract<Dependence, { kind: 'units' }>;

/** All that splitting knows of the cases. */
export interface Splittable {
  rows: Int32Array;
  /** By row. Each part gets its share of every stratum. */
  strata: Int32Array;
  /** For each row, the first row that it is a copy of, or itself. */
  originals: Int32Array;
  roleOfUnit(units: Units): 'input' | 'target' | undefined;
  canLearnFrom(train: Int32Array): boolean;
}

/** Each row's class, or its band of the first target. */
export function strataOf({ task, targets: [{ values }], rows }: Responses): Int32Array {
  if (task === 'classification') return Int32Array.from(values);
  const sorted = pick(values, thinned(rows, 2000)).sort();
  const bands = Math.min(MOST_STRATA, Math.ceil(rows.length / ROWS_PER_STRATUM));
  const edges = Array.from(
    { length: bands - 1 },
    (_, band) => sorted[Math.floor(((band + 1) * sorted.length) / bands)],
  );
  return indices(values.length).map((row) => edges.findLastIndex((edge) => edge <= values[row]) + 1);
}

/** For each row, the first row with the same values. */
function firstOccurrences(columns: Float64Array[], rows: Int32Array): Int32Array {
  const rowCount = columns[0].length;
  const [low, high] = [new Int32Array(rowCount), new Int32Array(rowCount)];
  for (const values of columns) {
    const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
    for (let row = 0; row < rowCount; row++) {
      const word = Number.isNaN(values[row]) ? 1 : Math.imul(words[2 * row], 0x2c1b3c6d) ^ words[2 * row + 1];
      low[row] = Math.imul(low[row] ^ (low[row] >>> 15) ^ word, 0x85ebca6b);
      high[row] = Math.imul((high[row] >>> 13) + high[row] + (word ^ (word >>> 16)), 0xc2b2ae35);
    }
  }
  const originals = indices(rowCount);
  const firstWith = new Map<number, number>();
  for (const row of rows) {
    const hash = low[row] * 2 ** 20 + (high[row] >>> 12);
    const first = firstWith.get(hash);
    if (first === undefined) firstWith.set(hash, row);
    else if (columns.every((values) => Object.is(values[row], values[first]))) originals[row] = first;
  }
  return originals;
}

/** With a few coarse variables, different cases are identical by chance, and new cases will be too. */
function repeatsByChance(columns: Float64Array[], distinct: Int32Array): boolean {
  const sample = thinned(distinct, 5000);
  const combinations = columns.reduce((product, values) => product * distinctCount({ values }, sample), 1);
  return combinations < Math.min(SPARSENESS, distinct.length / 2) * distinct.length;
}

/**
 * For each row, the first row that it is a copy of, or itself. Copies must not sit on both sides of a split.
 * With `neverByChance`, as for pictures, rows with the same values are copies however few the columns.
 */
export function originalsOf(columns: Float64Array[], rows: Int32Array, neverByChance = false): Int32Array {
  const firsts = firstOccurrences(columns, rows);
  const distinct = rows.filter((row) => firsts[row] === row);
  const areCopies = distinct.length >= FEWEST_ORIGINALS && (neverByChance || !repeatsByChance(columns, distinct));
  return areCopies ? firsts : indices(firsts.length);
}

/** Whether the unit is among the inputs or the targets, even under another name, such as a region's code. */
export function roleOfUnit(
  { inputs, targets, rows }: Pick<ModelFrame, 'inputs' | 'targets' | 'rows'>,
  { unit, units, count }: Units,
): 'input' | 'target' | undefined {
  const namesUnit = (field: Field): boolean => {
    if (unit.length === 1 && field.name === unit[0]) return true;
    if (!field.categories || distinctCount(field, rows) !== count) return false;
    const own = new Float64Array(count);
    for (const row of rows) own[units[row]] = field.values[row];
    return rows.every((row) => own[units[row]] === field.values[row]);
  };
  if (targets.some(namesUnit)) return 'target';
  return inputs.some(namesUnit) || unit.every((name) => inputs.some((input) => input.name === name))
    ? 'input'
    : undefined;
}

/** Cases whose inputs are not columns give their own `originals`. */
export function splittable(responses: Responses & { inputs?: Field[] }, originals?: Int32Array): Splittable {
  const { inputs = [], targets, rows } = responses;
  return {
    rows,
    strata: strataOf(responses),
    originals:
      originals ??
      originalsOf(
        [...inputs, ...targets].map(({ values }) => values),
        rows,
      ),
    roleOfUnit: (units) => roleOfUnit({ inputs, targets, rows }, units),
    canLearnFrom: (train) => targets.every((target) => distinctCount(target, train, 2) === 2),
  };
}
