import { ascendingOrder } from '@shared/arrays/ascending';
import { pick } from '@shared/arrays/indices';
import { dot, sum } from '@shared/arrays/numbers';
import { combineColumns, unscaled, withDesign, type Design } from '../algebra/design';
import { classicalErrors, clusteredErrors, type Errors } from './clustered-errors';
import { logTimes, pickCases, timelineOf, type FollowUp } from './follow-up';
import { kaplanMeier, survivalAt } from './kaplan-meier';
import { maximise, type Maximum } from './maximise';
import { PartialLikelihood } from './partial-likelihood';
import { independentPart, robustScoreTest, scoreTest, totalsBy, type ScoreTest } from './score-tests';

export type HazardFit = Omit<Maximum, 'covariance'> & Errors;

const onDesign = <T>(columns: Float64Array[], work: (design: Design) => T): T =>
  withDesign(columns, work, unscaled(columns.length));

/** The information in Cox's likelihood as last evaluated, with each moment counted `weights` times. */
function coxInformation(
  design: Design,
  columns: Float64Array[],
  likelihood: PartialLikelihood,
  weights: Float64Array,
): Float64Array[] {
  const { means, momentOf } = likelihood.riskSetMeans(columns);
  const between = onDesign(means, (own) => own.gram(pick(weights, momentOf)));
  const whole = design.gram(likelihood.expected(weights));
  return columns.map((_, a) => whole[a].subarray(0, columns.length).map((value, b) => value - between[a][b]));
}

/** Sweeps through time then read memory in order, which on large data is several times faster. */
function inTimeOrder(columns: Float64Array[], cases: FollowUp): [Float64Array[], FollowUp] {
  const order = ascendingOrder(cases.time);
  return [columns.map((values) => pick(values, order)), pickCases(cases, order)];
}

/** The columns should be standardised. */
export function fitCox(inputs: Float64Array[], followUp: FollowUp, restrained?: number[]): HazardFit {
  const [columns, cases] = inTimeOrder(inputs, followUp);
  const likelihood = new PartialLikelihood(timelineOf(cases));
  const ones = likelihood.steps.map(() => 1);
  const { covariance, ...fit } = onDesign(columns, (design) =>
    maximise(
      (weights) => ({
        logLikelihood: likelihood.evaluate(design.combine([weights])[0]),
        derivatives: () => ({
          score: design.dots(likelihood.expected().map((expected, row) => cases.event[row] - expected)),
          information: coxInformation(design, columns, likelihood, ones),
        }),
      }),
      columns.map(() => 0),
      restrained,
    ),
  );
  if (!cases.unit) return { ...fit, ...classicalErrors(covariance) };
  likelihood.evaluate(combineColumns(columns, [fit.weights])[0]);
  const residuals = { scores: likelihood.scoreResiduals(columns), expected: likelihood.expected() };
  return { ...fit, ...clusteredErrors(columns, covariance, residuals, cases.unit) };
}

/** That no column has an effect. Unlike the likelihood ratio, it holds when the cases of a unit are alike. */
export function testAllRobustly(columns: Float64Array[], cases: FollowUp): ScoreTest {
  const likelihood = new PartialLikelihood(timelineOf(cases));
  likelihood.evaluate(new Float64Array(cases.time.length));
  return robustScoreTest(likelihood.scoreResiduals(columns).map(totalsBy(cases.unit)));
}

/**
 * Grambsch and Therneau's score test that the weights of each set of columns stay constant, against a drift
 * in proportion to one minus the Kaplan-Meier curve.
 */
export function testProportionalHazards(
  inputs: Float64Array[],
  followUp: FollowUp,
  weights: number[],
  sets: number[][],
): ScoreTest[] {
  const [columns, cases] = inTimeOrder(inputs, followUp);
  const likelihood = new PartialLikelihood(timelineOf(cases));
  const curve = kaplanMeier({ time: cases.time, event: cases.event });
  const clock = (time: number): number => 1 - survivalAt(curve, time, true);
  const drift = Float64Array.from(likelihood.timeline.moments, ({ time }) => clock(time));
  return onDesign(columns, (design) => {
    likelihood.evaluate(design.combine([weights])[0]);
    const score = design.dots(
      likelihood.expected(drift).map((expected, row) => cases.event[row] * clock(cases.time[row]) - expected),
    );
    const [plain, once, twice] = [0, 1, 2].map((power) =>
      coxInformation(
        design,
        columns,
        likelihood,
        drift.map((value) => value ** power),
      ),
    );
    const fitted = independentPart(plain);
    const links = once.map((row) => fitted.members.map((term) => row[term]));
    const solved = links.map((link) => fitted.solve(link));
    if (!cases.unit) {
      return sets.map((set) =>
        scoreTest(
          set.map((term) => score[term]),
          set.map((a) => Float64Array.from(set, (b) => twice[a][b] - dot(links[a], solved[b]))),
        ),
      );
    }
    const [steady, drifting] = [undefined, drift].map((own) =>
      likelihood.scoreResiduals(columns, own).map(totalsBy(cases.unit)),
    );
    const explained = combineColumns(
      steady,
      solved.map((row) => columns.map((_, term) => row[fitted.members.indexOf(term)] ?? 0)),
    );
    const shares = drifting.map((own, term) => own.map((value, unit) => value - explained[term][unit]));
    return sets.map((set) => robustScoreTest(set.map((term) => shares[term])));
  });
}

export interface ParametricFit extends HazardFit {
  constant: number;
  shape: number;
  shapeSe: number;
}

/** The cumulative hazard is t^shape · exp(constant + weights · x). The exponential model fixes the shape at 1. */
export function fitParametric(
  columns: Float64Array[],
  cases: FollowUp,
  hasShape: boolean,
  restrained?: number[],
): ParametricFit {
  const { event } = cases;
  const events = sum(event);
  const logs = logTimes(cases.time);
  const centre = sum(logs) / logs.length;
  const clock = logs.map((value) => value - centre);
  const eventLogs = dot(event, logs);
  const fit = (terms: Float64Array[], own?: number[]): Maximum => {
    // The last two weights are the shape and the constant.
    const shape = terms.length;
    const start = [...terms.map(() => 0), 1, Math.log(events / sum(clock.map(Math.exp)))];
    return onDesign([...terms, clock], (design) =>
      maximise(
        (weights) => {
          const [scores] = design.combine([weights]);
          const hazards = scores.map(Math.exp);
          return {
            logLikelihood: dot(event, scores) - sum(hazards) + events * Math.log(weights[shape]) - eventLogs,
            derivatives() {
              const score = design.dots(hazards.map((hazard, row) => event[row] - hazard));
              const information = design.gram(hazards);
              score[shape] += events / weights[shape];
              information[shape][shape] = hasShape ? information[shape][shape] + events / weights[shape] ** 2 : 0;
              return { score, information };
            },
          };
        },
        start,
        own,
      ),
    );
  };
  const { weights, covariance, runaway, logLikelihood } = fit(columns, restrained);
  const [shape, constant] = weights.slice(-2);
  const clustered = (unit: Float64Array): Errors => {
    const expected = combineColumns([...columns, clock], [weights])[0].map(Math.exp);
    const excess = expected.map((own, row) => event[row] - own);
    const scores = columns.map((values) => values.map((value, row) => value * excess[row]));
    const ofShape = clock.map((value, row) => value * excess[row] + event[row] / shape);
    return clusteredErrors([...columns, clock], covariance, { scores: [...scores, ofShape, excess], expected }, unit);
  };
  const { se, df } = cases.unit ? clustered(cases.unit) : classicalErrors(covariance);
  return {
    weights: weights.slice(0, -2),
    se: se.slice(0, -2),
    df,
    runaway: runaway.filter((term) => term < columns.length),
    logLikelihood,
    nullLogLikelihood: fit([]).logLikelihood,
    constant: constant - shape * centre,
    shape,
    shapeSe: se.at(-2)!,
  };
}
