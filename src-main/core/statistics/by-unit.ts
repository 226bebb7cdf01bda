// Tests in which the units, and not their rows, are the independent cases.
import { dot, sum } from '@shared/arrays/numbers';
import { unscaled, withDesign } from '../algebra/design';
import { casesAt, meanOf, sizeOf, withoutNoise, type Cases } from './cases';
import { chiSquareUpper, fisherUpper } from './distributions';
import { casesByGroup, momentsOf } from './group-tests';

/** Past this many multiplications, the scores are taken to be uncorrelated when their degrees of freedom are counted. */
const MOST_PRODUCTS = 2e9;
const MOST_SCORES = 1e7;

/** The trace of the covariance matrix of the units' score vectors, and its Satterthwaite degrees of freedom. */
function spreadOf<Unit>(
  units: Unit[],
  size: number,
  scoresOf: (unit: Unit) => Float64Array,
): Record<'trace' | 'df', number> {
  const entries = units.length * size;
  const isKept = entries <= MOST_SCORES && entries * Math.min(units.length, size) <= MOST_PRODUCTS;
  const variances = new Float64Array(size);
  const kept = units.flatMap((unit) => {
    const scores = scoresOf(unit);
    for (let i = 0; i < size; i++) variances[i] += scores[i] * scores[i];
    return isKept ? [scores] : [];
  });
  const trace = sum(variances);
  const lines = size < kept.length ? Array.from(variances, (_, i) => kept.map((scores) => scores[i])) : kept;
  const shares = isKept
    ? withDesign(lines, (design) => design.gram().slice(0, -1), unscaled(lines.length)).map((line) => line.slice(0, -1))
    : [variances];
  return { trace, df: 1 / sum(shares.map((line) => sum(line.map((part) => (part / trace) ** 2)))) };
}

/** Kish's effective number of units, given their sizes. */
const effectiveCount = (sizes: number[]): number => sum(sizes) ** 2 / dot(sizes, sizes);

/** A unit's term in the clustered standard error of a mean, with Bell and McCaffrey's correction for its leverage. */
const errorShare = (own: Cases, centre: number, total: number): number =>
  (sizeOf(own) * (meanOf(own) - centre)) / total / Math.sqrt(1 - sizeOf(own) / total);

/** The standard error of a mean, clustered by unit. Each unit is given as its rows. */
export function clusteredMean(cases: Cases, units: Int32Array[]): Record<'se' | 'df', number> {
  const parts = units.map((rows) => casesAt(cases, rows));
  const sizes = parts.map(sizeOf);
  const [total, centre] = [sum(sizes), meanOf({ values: parts.map(meanOf), weights: Float64Array.from(sizes) })];
  const errors = parts.map((own) => errorShare(own, centre, total));
  return { se: Math.sqrt(dot(errors, errors)), df: Math.max(1, effectiveCount(sizes) - 1) };
}

export type ClusteredMeans = Record<'f' | 'df1' | 'df2' | 'p' | 'se', number>;

/**
 * Whether the groups' means differ, with errors clustered by unit: Box's approximation to the sum of squares between
 * them. `se` is that of the difference, where there are two. The units hold every row that has a value and a group.
 */
export function clusteredMeans(cases: Cases, groups: Float64Array, count: number, units: Int32Array[]): ClusteredMeans {
  const moments = casesByGroup(cases, groups, count).map(momentsOf);
  const filled = moments.filter(({ n }) => n > 0);
  const sizes = Float64Array.from(filled, ({ n }) => n);
  const { n: total, squares } = momentsOf({ values: Float64Array.from(filled, ({ mean }) => mean), weights: sizes });
  const cells = units.map((rows) =>
    Array.from(
      Map.groupBy(rows, (row) => groups[row]),
      ([group, own]) => {
        const part = casesAt(cases, own);
        const { n, mean } = moments[group];
        return { group, n: sizeOf(part), gap: meanOf(part) - mean, error: errorShare(part, mean, n) };
      },
    ),
  );
  const byGroup = [...Map.groupBy(cells.flat(), ({ group }) => group).values()];
  // A group that lies in one unit has no variance between units, so it borrows that of the other groups.
  const gaps = byGroup.flatMap((own) => (own.length > 1 ? own.map(({ gap }) => gap) : []));
  for (const own of byGroup) if (own.length === 1) own[0].error = Math.sqrt(dot(gaps, gaps) / (gaps.length - 1));

  const { trace, df: df1 } = spreadOf(cells, count, (own) => {
    const errors = new Float64Array(count);
    for (const { group, error } of own) errors[group] = error;
    const grand = sum(own.map(({ group, error }) => moments[group].n * error)) / total;
    return errors.map((error, group) => Math.sqrt(moments[group].n) * (error - grand));
  });
  const variances = byGroup.map((own) => {
    const { n } = moments[own[0].group];
    const df = own.length > 1 ? Math.max(1, effectiveCount(own.map((cell) => cell.n)) - 1) : gaps.length - 1;
    return { part: n * (1 - n / total) * sum(own.map(({ error }) => error * error)), df };
  });
  const df2 = Math.min(
    sum(variances.map(({ part }) => part)) ** 2 / sum(variances.map(({ part, df }) => (part * part) / df)),
    df1 * Math.max(1, effectiveCount(cells.map((own) => sum(own.map(({ n }) => n)))) - 1),
  );
  const error = Math.sqrt(trace / total);
  const size = Math.max(Math.sqrt(squares / total), ...filled.map(({ mean }) => Math.abs(mean)));
  const f = withoutNoise(Float64Array.of(0, error), size)[0] === 0 && error > 0 ? squares / trace : NaN;
  const se = Number.isNaN(f) ? NaN : Math.sqrt((trace * total) / (sizes[0] * sizes[1]));
  return { f, df1, df2, p: fisherUpper(f, df1, df2), se };
}

export interface Classes {
  /** Each row's class, from 0. */
  values: Float64Array;
  /** Of the cases, in each class. */
  shares: number[];
}

export type AdjustedChiSquare = Record<'chiSquare' | 'df' | 'p', number>;

/**
 * Rao and Scott's second-order correction of Pearson's chi-square, from the units' scores under independence. A few
 * units can agree by chance, so the variance is at least what the resemblance of their rows leads one to expect.
 */
export function raoScott(
  pearson: Record<'chiSquare' | 'df', number>,
  sides: Classes[],
  units: Int32Array[],
  weights?: Float64Array,
): AdjustedChiSquare {
  const [down, across] = sides.map(({ shares }) => shares);
  const width = across.length;
  const sizes: number[] = [];
  const clumping = [0, 0];
  const { trace, df } = spreadOf(units, down.length * width, (rows) => {
    const counts = new Float64Array(down.length * width);
    const margins = sides.map(({ shares }) => new Float64Array(shares.length));
    for (const row of rows) {
      const weight = weights ? weights[row] : 1;
      counts[sides[0].values[row] * width + sides[1].values[row]] += weight;
      sides.forEach(({ values }, side) => (margins[side][values[row]] += weight));
    }
    const n = sum(margins[0]);
    sizes.push(n);
    sides.forEach(({ shares }, side) => {
      clumping[side] += sum(shares.map((share, i) => share && (margins[side][i] - n * share) ** 2 / share));
    });
    return counts.map((count, cell) => {
      const [i, j] = [Math.floor(cell / width), cell % width];
      const due = down[i] * across[j];
      return due && (count - margins[0][i] * across[j] - down[i] * margins[1][j] + n * due) / Math.sqrt(due);
    });
  });
  const [total, pairs] = [sum(sizes), dot(sizes, sizes) - sum(sizes)];
  const [first, second] = sides.map(({ shares }, side) => {
    const classes = shares.filter((share) => share > 0).length;
    return pairs > 0 ? Math.max(0, (clumping[side] / (classes - 1) - total) / pairs) : 0;
  });
  const expected = pearson.df * (1 + (pairs / total) * first * second);
  const degrees = Math.min(pearson.df, df || 1);
  const chiSquare = (pearson.chiSquare * degrees) / Math.max(trace / total, expected);
  return { chiSquare, df: degrees, p: chiSquareUpper(chiSquare, degrees) };
}
