// Fisher's exact test: the chance of any table with these margins that is no likelier than the observed one.
import gammaln from '@stdlib/math-base-special-gammaln';
import { sum } from '@shared/arrays/numbers';
import { createRandom, type Random } from '../random';

/** Tables as likely as the observed one differ from it by rounding alone. */
const ROUNDING = 1e-7;
const MOST = { steps: 300_000, listedCells: 200, draws: 9999, drawnCells: 1e7 };
const FEWEST_DRAWS = 199;
/** Sampling stops at this many extreme tables, when p has a relative error of about 3% (Besag and Clifford). */
const ENOUGH_HITS = 1000;

const SMALL_LOG_FACTORIALS = Float64Array.from({ length: 2048 }, (_, count) => gammaln(count + 1));
const logFactorial = (count: number): number => (count < 2048 ? SMALL_LOG_FACTORIALS[count] : gammaln(count + 1));
const logFactorials = (counts: number[]): number => sum(counts.map(logFactorial));
const logChoose = (n: number, k: number): number => logFactorial(n) - logFactorial(k) - logFactorial(n - k);

export const columnTotalsOf = (counts: number[][]): number[] =>
  counts[0].map((_, column) => sum(counts.map((row) => row[column])));

/** Visits the values of a hypergeometric count, outwards from its mode, until `visit` returns true. */
function hypergeometric(
  marked: number,
  others: number,
  taken: number,
  visit: (count: number, chance: number) => boolean,
): number {
  const mode = Math.floor(((taken + 1) * (marked + 1)) / (marked + others + 2));
  let above = Math.exp(logChoose(marked, mode) + logChoose(others, taken - mode) - logChoose(marked + others, taken));
  let below = above;
  if (visit(mode, above)) return mode;
  for (let up = mode, down = mode; above + below > 1e-300; up++, down--) {
    above *= ((marked - up) * (taken - up)) / ((up + 1) * (others - taken + up + 1));
    if (above > 0 && visit(up + 1, above)) return up + 1;
    below *= (down * (others - taken + down)) / ((marked - down + 1) * (taken - down + 1));
    if (below > 0 && visit(down - 1, below)) return down - 1;
  }
  return mode;
}

function twoByTwoP([[a, b], [c, d]]: number[][]): number {
  let [observed, p] = [0, 0];
  hypergeometric(a + b, c + d, a + c, (count, chance) => count === a && (observed = chance) > 0);
  hypergeometric(a + b, c + d, a + c, (_, chance) => {
    if (chance <= observed * (1 + ROUNDING)) p += chance;
    return false;
  });
  return p;
}

/** Undefined if the tables are too many to list. */
function listedP(rows: number[], columns: number[], observed: number): number | undefined {
  if (rows.length * columns.length > MOST.listedCells) return undefined;
  const margins = logFactorials(rows) + logFactorials(columns) - logFactorial(sum(rows));
  const left = [...columns];
  let [p, steps] = [0, 0];
  const fill = (row: number, column: number, due: number, logs: number): void => {
    if (row === rows.length - 1) {
      const all = logs + logFactorials(left);
      if (all >= observed) p += Math.exp(margins - all);
      return;
    }
    if (column === left.length) return fill(row + 1, 0, rows[row + 1], logs);
    let later = 0;
    for (let next = column + 1; next < left.length; next++) later += left[next];
    for (let count = Math.max(0, due - later); count <= Math.min(due, left[column]) && ++steps < MOST.steps; count++) {
      left[column] -= count;
      fill(row, column + 1, due - count, logs + logFactorial(count));
      left[column] += count;
    }
  };
  fill(0, 0, rows[0], 0);
  return steps < MOST.steps ? p : undefined;
}

/** The sum of the log factorials of a random table's cells. */
function drawTable(rows: number[], columns: number[], random: Random): number {
  const left = [...columns];
  let [logs, chanceLeft] = [0, 0];
  const isReached = (_: number, chance: number): boolean => (chanceLeft -= chance) <= 0;
  for (let due of rows) {
    for (let column = 0, later = sum(left); due > 0; column++) {
      later -= left[column];
      chanceLeft = random();
      const count = hypergeometric(left[column], later, due, isReached);
      left[column] -= count;
      due -= count;
      logs += logFactorial(count);
    }
  }
  return logs;
}

/** Counts are rounded. Where the tables are too many to list, `draws` random ones stand for them, from a fixed seed. */
export function fisherExact(given: number[][]): { p: number; draws?: number } {
  const counts = given.map((row) => row.map(Math.round));
  const [rows, columns] = [counts.map(sum), columnTotalsOf(counts)].map((totals) => totals.sort((a, b) => a - b));
  const cells = rows.length * columns.length;
  const observed = logFactorials(counts.flat()) - ROUNDING;
  const p = cells === 4 ? twoByTwoP(counts) : listedP(rows, columns, observed);
  if (p !== undefined) return { p: Math.min(1, p) };
  const random = createRandom(1);
  const effort = cells + Math.sqrt(cells * sum(rows)) / 10;
  const most = Math.max(FEWEST_DRAWS, Math.min(MOST.draws, Math.floor(MOST.drawnCells / effort)));
  let [hits, draws] = [0, 0];
  for (; draws < most && hits < ENOUGH_HITS; draws++) if (drawTable(rows, columns, random) >= observed) hits++;
  return { p: (hits + 1) / (draws + 1), draws };
}
