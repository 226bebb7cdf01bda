import { indexOfGreatest, indexOfLeast, sum } from '@shared/arrays/numbers';
import { timesWeights, type Design } from '../algebra/design';
import { Elimination, productsOf, type Products } from '../algebra/elimination';
import { fisherUpper } from './distributions';

const MOST_HELD_WHOLE = 500;
/** Sums of products cannot tell a column with less than this share of its variance left from one with none. */
const LEAST_TOLERANCE = 1e-9;
/** Each test by a `Judge` needs a fit, so only this many of the most promising columns are tested. */
const MOST_JUDGED = 5;
/** A column with less than this share of its variance left is explained exactly. */
const EXACT = 1e-12;
/** Standardised coefficients below this do not make a column part of a collinear set. */
const NEGLIGIBLE_PART = 0.01;

export interface TermRules {
  method: 'enter' | 'stepwise' | 'forward' | 'backward';
  /** A column is collinear if the terms before it leave less than this share of its variance unexplained. */
  tolerance: number;
  pEnter: number;
  pRemove: number;
}

/** SPSS's levels. Only a column that the others explain exactly is collinear. */
export const DEFAULT_RULES: TermRules = { method: 'enter', tolerance: 0, pEnter: 0.05, pRemove: 0.1 };

/** Tests a column in a model of these members, where the classical F test would be wrong. */
export type Judge = (members: number[]) => (column: number) => { f: number; p: number };

interface Step {
  column: number;
  entered: boolean;
  f: number;
  p: number;
  /** Wilks's lambda after the step, which for one response is 1 − R². */
  lambda: number;
}

export interface Terms {
  kept: number[];
  /** Each column that was left out as a combination of these others. */
  collinear: { column: number; of: number[] }[];
  steps: Step[];
  /** There were too few rows to enter every column, so they were chosen stepwise. */
  crowded: boolean;
}

/** The sums of products of a design's standardised columns. */
export function totalProducts(design: Design, weights?: Float64Array): Products {
  const count = design.size - 1;
  if (count <= MOST_HELD_WHOLE)
    return productsOf(
      design
        .gram(weights)
        .slice(0, count)
        .map((line) => line.subarray(0, count)),
    );
  const known = new Map<number, Float64Array>();
  return {
    diagonal: design.sumsOfSquares(weights).subarray(0, count),
    line(index) {
      if (!known.has(index)) {
        const unit = new Float64Array(index + 1).fill(1, index);
        known.set(index, design.dots(timesWeights(design.combine([unit])[0], weights)).subarray(0, count));
      }
      return known.get(index)!.slice();
    },
  };
}

/** What is left of the products once the columns' projections on some orthonormal responses are taken out. */
export function withinProducts(total: Products, projections: Float64Array[]): Products {
  const less = (values: Float64Array, partner: (index: number) => number): Float64Array =>
    values.map((value, index) => projections.reduce((left, line) => left - line[index] * line[partner(index)], value));
  return { diagonal: less(total.diagonal, (index) => index), line: (index) => less(total.line(index), () => index) };
}

/** The members that matter in a combination of them. */
export function leadingParts(members: number[], parts: number[]): number[] {
  return members.filter((_, place) => Math.abs(parts[place]) > NEGLIGIBLE_PART);
}

function enterAll(total: Products, candidates: number[], tolerance: number): Pick<Terms, 'kept' | 'collinear'> {
  const factor = new Elimination(total);
  const collinear: Terms['collinear'] = [];
  for (const column of candidates) {
    if (factor.tolerance(column) >= tolerance) factor.add(column);
    else collinear.push({ column, of: leadingParts(factor.members, factor.regress(column)) });
  }
  return { kept: factor.members, collinear };
}

/** What the columns are to explain: one numeric response, or the classes. */
export interface Response {
  within: Products;
  /** 1 for a number, and one less than the number of classes. */
  degrees: number;
  /** The number of cases. */
  rowCount: number;
  judge?: Judge;
}

/** Efroymson's method. The partial F of a response on a column equals that of the column on the response. */
function step(
  total: Products,
  { within, degrees, rowCount, judge }: Response,
  candidates: number[],
  start: number[],
  rules: TermRules,
): Pick<Terms, 'kept' | 'steps'> {
  const steps: Step[] = [];
  let [all, inner] = [total, within].map((products) => new Elimination(products, start));
  const lambda = (): number => Math.exp(inner.logDeterminant() - all.logDeterminant()) || 0;
  const test = (ratio: number, others: number): { f: number; p: number } => {
    const left = rowCount - degrees - 1 - others;
    const f = ((1 / Math.max(ratio, EXACT) - 1) * left) / degrees;
    return { f, p: fisherUpper(f, degrees, left) };
  };
  const remove = (): boolean => {
    if (rules.method === 'forward' || all.members.length === 0) return false;
    const [outer, own] = [all.inverse(), inner.inverse()];
    const ratios = all.members.map((_, place) => outer[place][place] / own[place][place]);
    const judged = judge && all.members.map(judge(all.members));
    const weakest = indexOfGreatest(judged?.map(({ p }) => p) ?? ratios);
    const result = judged?.[weakest] ?? test(ratios[weakest], ratios.length - 1);
    if (!(result.p > rules.pRemove)) return false;
    const column = all.members[weakest];
    const rest = all.members.toSpliced(weakest, 1);
    [all, inner] = [total, within].map((products) => new Elimination(products, rest));
    return steps.push({ column, entered: false, ...result, lambda: lambda() }) > 0;
  };
  // With more columns than rows some column always seems to help, so half the rows are kept to judge the fit.
  const room = candidates.length < rowCount - degrees - 1 ? candidates.length : (rowCount - degrees) >> 1;
  const enter = (): boolean => {
    const open = candidates.filter((column) => all.tolerance(column) >= rules.tolerance);
    if (rules.method === 'backward' || open.length === 0 || all.members.length >= room) return false;
    const ratios = open.map((column) => inner.left[column] / all.left[column]);
    const tried = [...open.keys()].sort((a, b) => ratios[a] - ratios[b]).slice(0, judge ? MOST_JUDGED : 1);
    const results = tried.map(
      (at) => judge?.([...all.members, open[at]])(open[at]) ?? test(ratios[at], all.members.length),
    );
    const winner = indexOfLeast(results.map(({ p }) => p));
    const [best, result] = [tried[winner], results[winner]];
    if (!(result.p < rules.pEnter)) return false;
    const isExact = ratios[best] < EXACT;
    all.add(open[best]);
    if (!isExact) inner.add(open[best]);
    steps.push({ column: open[best], entered: true, ...result, lambda: isExact ? 0 : lambda() });
    return !isExact;
  };
  while (steps.length < 4 * (room + start.length) && (remove() || enter()));
  return { kept: all.members, steps };
}

/** The candidate columns that a linear model is to use. */
export function chooseTerms(total: Products, response: Response, candidates: number[], given: TermRules): Terms {
  const rules = { ...given, tolerance: Math.max(given.tolerance, LEAST_TOLERANCE) };
  const crowded = candidates.length >= response.rowCount - response.degrees;
  if (crowded) {
    // The best of many columns is significant by chance, unless the bar is raised by their number.
    const pEnter = rules.pEnter / candidates.length;
    const method = rules.method === 'forward' ? 'forward' : 'stepwise';
    return { ...step(total, response, candidates, [], { ...rules, method, pEnter }), collinear: [], crowded };
  }
  const entered = enterAll(total, candidates, rules.tolerance);
  if (rules.method === 'enter') return { ...entered, steps: [], crowded };
  if (rules.method === 'backward')
    return { ...entered, ...step(total, response, entered.kept, entered.kept, rules), crowded };
  const chosen = step(total, response, candidates, [], rules);
  return { ...chosen, collinear: entered.collinear.filter(({ column }) => !chosen.kept.includes(column)), crowded };
}

/** One for the second of two classes, or one for each of more. */
export function indicatorsOf(classes: Float64Array, classCount: number): Float64Array[] {
  return Array.from({ length: classCount }, (_, own) => classes.map((position) => Number(position === own))).slice(
    classCount === 2 ? 1 : 0,
  );
}

export interface ClassResponse extends Response {
  counts: number[];
  /** Each class's mean of each standardised column. */
  means: Float64Array[];
}

export function classResponse(
  design: Design,
  total: Products,
  classes: Float64Array,
  classCount: number,
  weights?: Float64Array,
): ClassResponse {
  const sums = Array.from({ length: classCount }, (_, position) =>
    design.dots(
      timesWeights(
        classes.map((own) => Number(own === position)),
        weights,
      ),
    ),
  );
  const counts = sums.map((line) => line.at(-1)!);
  const means = sums.map((line, position) => line.subarray(0, -1).map((own) => own / (counts[position] || 1)));
  const projections = means.map((line, position) => line.map((mean) => mean * Math.sqrt(counts[position])));
  return {
    within: withinProducts(total, projections),
    degrees: counts.filter(Boolean).length - 1,
    rowCount: sum(counts),
    counts,
    means,
  };
}
