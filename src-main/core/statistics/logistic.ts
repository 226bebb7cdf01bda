import { indices, pick, thinned } from '@shared/arrays/indices';
import { dot } from '@shared/arrays/numbers';
import { withDesign, type Design, type Standard } from '../algebra/design';
import { factorOf, type Elimination } from '../algebra/elimination';
import { links, type Likelihood } from './likelihoods';

const MOST_STEPS = 60;
const MOST_HALVINGS = 30;
/** Twice the log-likelihood that one more step would gain. */
const CONVERGED = 1e-11;
/** A step that gains no likelihood, yet moves a linear predictor this far, shows separation. */
const RUNAWAY = 0.02;
/** A unit normal prior on each standardised slope. */
const SEPARATION_PENALTY = 1;
/** Much larger than the information in the separated directions, and much smaller than that in the others. */
const RIDGE = { least: 1e-7, share: 1e-10 };
/** An axis whose squared projection onto the unbounded directions is below this is left out of their basis. */
const LEAST_SHARE = 1e-4;
/** Large data starts from a fit to about this many rows per weight, and reuses its curvature while that serves. */
const WARM = { rowsPerWeight: 200, fewestRows: 20_000, progress: 0.002, converged: 1e-7 };

export interface LogisticProblem {
  columns: Float64Array[];
  standard: Standard;
  /** Positions from 0, each of which occurs. The first class is the reference. */
  classes: Float64Array;
  classCount: number;
  weights?: Float64Array;
  link: keyof typeof links;
  /** Where the search begins, if all zeros will not do, and the orthonormal directions to which it must keep. */
  origin?: number[][];
  free?: number[][];
  shouldStop(this: void): boolean;
}

export interface LogisticFit {
  /** For each class but the first: a weight on each standardised column, then a constant. */
  weights: number[][];
  /** Its least upper bound, if it has no maximum. */
  logLikelihood: number;
  /** The columns that split the classes with no overlap. The likelihood is then highest towards `limit`, which the weights stop short of. */
  separation?: { complete: boolean; columns: number[]; limit: number[][] };
}

function informationOf(design: Design, likelihood: Likelihood, expected: boolean): Float64Array[] {
  const { size } = design;
  const count = likelihood.slopes.length;
  const matrix = Array.from({ length: count * size }, () => new Float64Array(count * size));
  for (let first = 0; first < count; first++) {
    for (let second = 0; second <= first; second++) {
      design.gram(likelihood.information(first, second, expected)).forEach((given, index) => {
        const line = first === second ? given : given.map((value) => -value);
        matrix[first * size + index].set(line, second * size);
        matrix[second * size + index].set(line, first * size);
      });
    }
  }
  return matrix;
}

const inLines = (flat: number[], size: number): number[][] =>
  Array.from({ length: flat.length / size }, (_, line) => flat.slice(line * size, (line + 1) * size));

interface Climb extends Omit<LogisticFit, 'separation'> {
  /** The direction in which the weights grow without limit. */
  runaway?: { complete: boolean; direction: number[][] };
}

type Solver = Pick<Elimination, 'solve' | 'whitening'>;

/** Solves for a step that keeps to these directions, if there are any. */
function solverAlong(information: Float64Array[], directions?: number[][]): Solver | undefined {
  if (!directions) return factorOf(information);
  const bent = directions.map((direction) => information.map((line) => dot(line, direction)));
  const factor = factorOf(bent.map((line) => directions.map((direction) => dot(line, direction))));
  const whole = (parts: number[]): number[] =>
    information.map((_, at) => parts.reduce((total, part, own) => total + part * directions[own][at], 0));
  return (
    factor && {
      solve: (gradient) => whole(factor.solve(directions.map((direction) => dot(direction, gradient)))),
      whitening: () => factor.whitening().map(whole),
    }
  );
}

/** Newton's method, halving any step that does not climb. With `directions` it moves along those alone. */
function climb(
  design: Design,
  problem: LogisticProblem,
  penalty: number,
  start?: number[][],
  directions = problem.free,
): Climb {
  const { size } = design;
  const penalties = Array.from({ length: (problem.classCount - 1) * size }, (_, at) =>
    (at + 1) % size === 0 ? 0 : penalty,
  );
  const evaluate = (w: number[]): Likelihood & { w: number[]; penalised: number } => {
    const likelihood = links[problem.link](design.combine(inLines(w, size)), problem.classes, problem.weights);
    return {
      ...likelihood,
      w,
      penalised: w.reduce((total, value, at) => total - (penalties[at] * value * value) / 2, likelihood.value),
    };
  };
  let here = evaluate((start ?? problem.origin)?.flat() ?? penalties.map(() => 0));
  const result = (direction?: number[]): Climb => ({
    weights: inLines(here.w, size),
    logLikelihood: here.value,
    runaway: direction && penalty === 0 ? { complete: here.perfect, direction: inLines(direction, size) } : undefined,
  });
  let curvature: Solver | undefined;
  let [change, lastGain] = [here.w, Infinity];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    if (here.perfect && penalty === 0 && size > 1) return result(here.w);
    const gradient = here.slopes
      .flatMap((slopes) => [...design.dots(slopes)])
      .map((slope, at) => slope - penalties[at] * here.w[at]);
    if (!start || !curvature || dot(gradient, curvature.solve(gradient)) > WARM.progress * lastGain) {
      const information = informationOf(design, here, false);
      information.forEach((line, at) => (line[at] += penalties[at]));
      curvature = solverAlong(information, directions);
      if (!curvature) return result(change);
    }
    change = curvature.solve(gradient);
    lastGain = dot(gradient, change);
    const from = here;
    for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
      here = evaluate(from.w.map((value, at) => value + change[at] / 2 ** halvings));
      if (here.penalised >= from.penalised - 1e-12 * Math.abs(from.penalised)) break;
    }
    if (problem.shouldStop()) return result();
    if (lastGain < (start ? WARM.converged : CONVERGED)) break;
  }
  const runsAway = design
    .combine(inLines(change, size))
    .some((moves) => moves.some((move) => Math.abs(move) > RUNAWAY));
  return result(runsAway ? change : undefined);
}

/** The columns that each separate some class, or else those that weigh most in the diverging direction. */
function separators({ columns, classes, classCount }: LogisticProblem, direction: number[][]): number[] {
  const alone = [...columns.keys()].filter((column) => {
    const [lows, highs] = [Infinity, -Infinity].map((bound) => new Array<number>(classCount).fill(bound));
    columns[column].forEach((value, row) => {
      lows[classes[row]] = Math.min(lows[classes[row]], value);
      highs[classes[row]] = Math.max(highs[classes[row]], value);
    });
    return lows.some(
      (low, own) =>
        highs.every((high, other) => other === own || high <= low) ||
        lows.every((bound, other) => other === own || bound >= highs[own]),
    );
  });
  const sizes = columns.map((_, column) => Math.max(...direction.map((line) => Math.abs(line[column]))));
  return alone.length > 0 ? alone : [...columns.keys()].filter((column) => sizes[column] >= 0.1 * Math.max(...sizes));
}

export function onDesign<T>({ columns, standard, classes }: LogisticProblem, work: (design: Design) => T): T {
  return withDesign(columns, work, standard, classes.length);
}

function warmStart(problem: LogisticProblem): number[][] | undefined {
  const { columns, classes, weights, classCount } = problem;
  const wanted = Math.max(2000, WARM.rowsPerWeight * (columns.length + 1) * (classCount - 1));
  if (problem.origin || classes.length < Math.max(WARM.fewestRows, 3 * wanted)) return undefined;
  const rows = thinned(indices(classes.length), wanted);
  const sample = {
    ...problem,
    columns: columns.map((column) => pick(column, rows)),
    classes: pick(classes, rows),
    weights: weights && pick(weights, rows),
  };
  if (new Set(sample.classes).size < classCount) return undefined;
  return onDesign(sample, (design) => climb(design, sample, SEPARATION_PENALTY)).weights;
}

export interface Curvature {
  /** Rows whose squares sum to the inverse of the information; none if that is singular. */
  whitening: number[][];
  /** Projects a change in the weights onto the directions in which the likelihood is flat. */
  unboundedPart(this: void, change: number[]): number[];
}

/** Under separation the information is singular, and a small ridge identifies the flat directions. */
export function curvatureAt(
  design: Design,
  problem: LogisticProblem,
  weights: number[][],
  expected: boolean,
  isSeparated: boolean,
): Curvature {
  const information = informationOf(
    design,
    links[problem.link](design.combine(weights), problem.classes, problem.weights),
    expected,
  );
  const ridge = isSeparated
    ? Math.max(RIDGE.least, RIDGE.share * Math.max(...information.map((line, at) => line[at])))
    : 0;
  information.forEach((line, at) => (line[at] += ridge));
  const factor = solverAlong(information, problem.free);
  const once = (change: number[]): number[] =>
    factor?.solve(change).map((value) => value * ridge) ?? change.map(() => 0);
  return {
    whitening: factor?.whitening() ?? [],
    unboundedPart: (change) => (isSeparated ? once(once(change)) : change.map(() => 0)),
  };
}

/** Finite weights under separation: maximum likelihood where it exists, and a unit normal prior in the other directions. */
function shortOfLimit(design: Design, problem: LogisticProblem, limit: number[][]): number[][] {
  const { unboundedPart } = curvatureAt(design, problem, limit, true, true);
  const directions: number[][] = [];
  for (const axis of limit.flat().keys()) {
    const left = directions.reduce(
      (part, known) => part.map((value, at) => value - known[axis] * known[at]),
      unboundedPart(limit.flat().map((_, at) => Number(at === axis))),
    );
    if (left[axis] > LEAST_SHARE) directions.push(left.map((value) => value / Math.sqrt(left[axis])));
  }
  return climb(design, problem, SEPARATION_PENALTY, limit, directions).weights;
}

/** Maximum likelihood. The columns must not be collinear. `ready` is their design, if the caller holds it. */
export function fitLogistic(problem: LogisticProblem, ready?: Design): LogisticFit {
  const start = warmStart(problem);
  const fitOn = (design: Design): LogisticFit => {
    const first = climb(design, problem, 0, start);
    // A warm start stops too early to diagnose separation.
    const { runaway, weights, logLikelihood } = first.runaway && start ? climb(design, problem, 0) : first;
    if (!runaway) return { weights, logLikelihood };
    const { complete, direction } = runaway;
    return {
      weights: complete ? climb(design, problem, SEPARATION_PENALTY).weights : shortOfLimit(design, problem, weights),
      logLikelihood: complete ? 0 : logLikelihood,
      separation: { complete, columns: separators(problem, direction), limit: weights },
    };
  };
  return ready ? fitOn(ready) : onDesign(problem, fitOn);
}
