import { regress, testsOf, UNTESTED, type Errors, type JointTest } from '@main/core/statistics/covariance';
import { chiSquareUpper } from '@main/core/statistics/distributions';
import { fitLogistic, type LogisticFit, type LogisticProblem } from '@main/core/statistics/logistic';
import { logisticCovariance } from '@main/core/statistics/logistic-covariance';
import { proportionalOdds } from '@main/core/statistics/proportional-odds';
import { rank } from '@main/core/statistics/ranks';
import { dot } from '@shared/arrays/numbers';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { logistic } from '@shared/procedures/regression/logistic/declaration';
import type { FindingsOf } from '../classical';
import { errorsFor, netTests, removesTrend, trendMisleads, type Setting } from '../inference';
import {
  fittedProblem,
  gainOf,
  isSmallSample,
  type ChiSquareTest,
  type Contrast,
  type LogisticFigures,
} from './figures';

/** With fewer cases than this in some class for each slope, the test of parallel lines rejects too often. */
const CASES_PER_SLOPE = 3;

export interface OrdinalFigures extends Omit<LogisticFigures, 'contrasts' | 'calibration'>, Pick<Contrast, 'net'> {
  slopes: Contrast['coefficients'];
  /** As in SPSS and Stata, logit P(y ≤ j) = threshold j − slopes · x. */
  thresholds: Contrast['coefficients'];
  parallel?: (ChiSquareTest | JointTest) & { isDoubtful: boolean };
  /** The model calls for that test, whether or not the data allow it. */
  isParallelDue: boolean;
}

/** Against a model whose slopes differ from one threshold to the next. */
function parallelLines(
  problem: LogisticProblem,
  fit: LogisticFit,
  { testable }: Setting,
  errors: Errors,
): ChiSquareTest | JointTest | undefined {
  const general = { ...problem, origin: fit.weights, free: undefined };
  const unbound = fitLogistic(general);
  // Without a maximum the search stalls at once, or gains by giving an empty class a negative probability.
  if (unbound.separation) return undefined;
  const size = problem.columns.length + 1;
  if (errors === 'classical') {
    const chiSquare = Math.max(0, 2 * (unbound.logLikelihood - fit.logLikelihood));
    const df = (size - 1) * (fit.weights.length - 1);
    return { chiSquare, df, p: chiSquareUpper(chiSquare, df) };
  }
  const flat = unbound.weights.flat();
  const gaps = fit.weights
    .slice(1)
    .flatMap((_, line) =>
      testable.map((place) =>
        flat.map((_weight, at) => Number(at === (line + 1) * size + place) - Number(at === place)),
      ),
    );
  const estimates = gaps.map((gap) => dot(gap, flat));
  const { joint } = testsOf(estimates, logisticCovariance(general, unbound, gaps, errors));
  return joint([...gaps.keys()]);
}

export function ordinalFigures(findings: FindingsOf<'logistic'>, options: OptionsOf<typeof logistic>): OrdinalFigures {
  const { details } = findings.study.final.chosen;
  const { kept, separation, weights: lines } = details;
  const { setting, counts, inUnits, ...fitted } = fittedProblem(findings, options);
  const problem = { ...fitted.problem, ...proportionalOdds(counts, kept.length) };
  const { columns, weights, testable } = setting;
  const errors = errorsFor(setting);
  const ofLine = (own: number, parts: number[], sign: number): number[] =>
    lines.flatMap((_, line) => parts.map((part) => (line === own ? sign * part : 0)));
  const wanted = [
    ...kept.map((_, place) => ofLine(0, inUnits[place], 1)),
    ...lines.map((_, line) => ofLine(line, inUnits[kept.length], -1)),
  ];
  const estimates = wanted.map((line) => dot(line, lines.flat()));
  const covariance = separation?.complete ? undefined : logisticCovariance(problem, details, wanted, errors);
  const tests = covariance && testsOf(estimates, covariance);
  const coefficients = estimates.map((b, place) => {
    const isInfinite = covariance?.isInfinite[place] ?? true;
    const isTested = !isInfinite && (testable.includes(place) || testable.length === kept.length);
    return { ...(isTested ? tests!.term(place) : UNTESTED), b, isInfinite };
  });
  const { classes } = problem;
  const misleads = trendMisleads(classes, setting);
  const net = removesTrend(setting, misleads)
    ? netTests(classes, setting, regress(classes, columns, { errors, weights }))
    : undefined;
  const gain = gainOf(details.logLikelihood, counts, kept.length);
  const insteadOf = (): OrdinalFigures['instead'] => {
    if (kept.length === 0) return undefined;
    if (net) return { ...net.joint(testable), kind: 'net' };
    if (errors !== 'classical' && !separation) return { ...tests!.joint(testable), kind: 'wald' };
    // The thresholds take their share of the information.
    const effective = Math.min(gain.fit.n / 2, 4 * (gain.fit.n - Math.max(...counts)));
    if (
      errors === 'classical' &&
      (options.errors === 'classical' || !isSmallSample(kept.length, kept.length, effective))
    )
      return undefined;
    // The score test of proportional odds is a regression of the mid-ranks.
    const { ranks } = rank({ values: classes, weights });
    return { ...regress(ranks, columns, { errors, weights }).joint(testable), kind: 'score' };
  };
  const isParallelDue = lines.length > 1 && testable.length > 0 && !separation && !net;
  const parallel = isParallelDue ? parallelLines(problem, details, setting, errors) : undefined;
  return {
    ...gain,
    setting,
    errors,
    misleads,
    net,
    slopes: coefficients.slice(0, kept.length),
    thresholds: coefficients.slice(kept.length),
    instead: insteadOf(),
    isParallelDue,
    parallel:
      parallel && parallel.p >= 0
        ? { ...parallel, isDoubtful: Math.min(...counts) < CASES_PER_SLOPE * (kept.length + 1) }
        : undefined,
  };
}
