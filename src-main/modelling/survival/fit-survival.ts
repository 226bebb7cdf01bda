import { columnsOf, pickRows, type Matrix } from '@main/core/algebra/matrix';
import { predictAverage, type Member } from '@main/core/network/predict';
import { createRandom } from '@main/core/random';
import { quantileOfSorted } from '@main/core/statistics/summary';
import { eventTimes, logTimes, pickCases, timelineOf, type FollowUp } from '@main/core/survival/follow-up';
import { kaplanMeier, survivalAt } from '@main/core/survival/kaplan-meier';
import * as losses from '@main/core/survival/losses';
import { baselineHazard } from '@main/core/survival/partial-likelihood';
import { fitCox, fitParametric, type HazardFit, type ParametricFit } from '@main/core/survival/regression';
import { trainNetworks } from '@main/core/survival/train-network';
import { countUpTo } from '@shared/arrays/ascending';
import { indices } from '@shared/arrays/indices';
import type { Monitor, Task } from '@shared/jobs/context';
import type { Field } from '../field';
import { MODEL_FORMAT, MODEL_VERSION, type Encoding } from '../model';
import { encode } from '../preprocessing/encode';
import { fitEncoding } from '../preprocessing/fit-encoding';
import { dealFolds, type Structure } from '../validation/deal';
import { prognosisOf } from './prognosis';
import type { Curve, SurvivalModel } from './survival-model';

const TUNING_FOLDS = 3;

/** Everything is indexed by the table's rows. */
export interface Cohort extends FollowUp {
  inputs: Field[];
  structure: Structure;
  timeVariable: SurvivalModel['time'];
  settings: Record<'horizon' | 'hidden' | 'intervals' | 'riskGroups', number>;
}

export interface SurvivalOrder {
  method: SurvivalModel['method'];
  rows: Int32Array;
  seed: number;
}

export interface SurvivalFit {
  model: SurvivalModel;
  /** On the model's features. */
  regression?: HazardFit & Partial<ParametricFit>;
  decay?: number;
  stopped: boolean;
}

type Parts = Pick<SurvivalFit, 'regression' | 'decay'> & { members: Member[]; curve: Curve };

/** Standardised inputs. A categorical one's first category is the reference, and has no indicator. */
export function encodingOf(fields: Field[], rows: Int32Array): Encoding {
  const { inputs, features } = fitEncoding(fields, rows, {
    scaling: 'auto',
    compress: false,
    softSteps: false,
    levels: {},
  });
  const isReference = (at: number): boolean =>
    features[at - 1]?.input !== features[at].input &&
    features[at + 1]?.input === features[at].input &&
    features[at + 1].kind === 'indicator';
  return { inputs, features: features.filter((_, at) => !isReference(at)) };
}

const straightLine = (weights: number[], constant: number): Member[] => [
  { share: 1, layers: [{ activation: 'purelin', weights: [weights], biases: [constant] }] },
];

function proportionalCurve(members: Member[], x: Matrix, cases: FollowUp): Curve {
  return { form: 'proportional', ...baselineHazard(timelineOf(cases), predictAverage(members, x).values) };
}

/** Each interval's output becomes the sum of the shared output and its own. */
function withOutputPerInterval({ share, layers: [hidden, output], direct }: Member): Member {
  const summed = ([shared, ...own]: number[][]): number[][] =>
    own.map((row) => row.map((weight, at) => weight + shared[at]));
  const biases = output.biases.slice(1).map((bias) => bias + output.biases[0]);
  return { share, layers: [hidden, { ...output, weights: summed(output.weights), biases }], direct: summed(direct!) };
}

/** The cuts that divide ascending values into equal parts, without repeats. */
function equalCuts(sorted: Float64Array, parts: number): number[] {
  return [...new Set(Array.from({ length: parts - 1 }, (_, part) => quantileOfSorted(sorted, (part + 1) / parts)))];
}

/** The highest risk of each group but the last. Tied risks stay together, so there may be fewer groups than were asked for. */
function riskCuts(sorted: Float64Array, parts: number): number[] {
  const cuts = Array.from({ length: parts - 1 }, (_, part) => {
    const share = (part + 1) / parts;
    const cut = quantileOfSorted(sorted, share);
    const [below, upTo] = [countUpTo(sorted, cut, true), countUpTo(sorted, cut)];
    const isNearerBelow = upTo - below > 1 && share * sorted.length < (below + upTo) / 2;
    return below > 0 && (isNearerBelow || upTo === sorted.length) ? sorted[below - 1] : cut;
  });
  return [...new Set(cuts)].filter((cut) => cut < sorted.at(-1)!);
}

export function fitRegression(
  method: SurvivalModel['method'],
  columns: Float64Array[],
  cases: FollowUp,
  restrained?: number[],
): HazardFit & Partial<ParametricFit> {
  return method === 'cox'
    ? fitCox(columns, cases, restrained)
    : fitParametric(columns, cases, method === 'weibull', restrained);
}

function fitParts(cohort: Cohort, { method, rows, seed }: SurvivalOrder, x: Matrix, monitor: Monitor): Parts {
  const cases = pickCases(cohort, rows);
  const { horizon, hidden, intervals: intervalCount } = cohort.settings;
  const train = (lossFor: (x: Matrix, cases: FollowUp) => losses.SurvivalLoss, outputs = 1): Omit<Parts, 'curve'> => {
    const random = createRandom(seed);
    const placeOf = new Int32Array(cohort.time.length);
    indices(rows.length).forEach((place) => (placeOf[rows[place]] = place));
    const lossOn = (own: Int32Array): losses.SurvivalLoss =>
      lossFor(
        pickRows(
          x,
          own.map((row) => placeOf[row]),
        ),
        pickCases(cohort, own),
      );
    const folds = dealFolds(rows, TUNING_FOLDS, cohort.structure, random).map((fold) => ({
      train: lossOn(fold.train),
      validation: lossOn(fold.validation),
    }));
    return trainNetworks({ whole: lossFor(x, cases), folds, hidden, outputs }, random, () => monitor.shouldStop());
  };
  switch (method) {
    case 'cox':
    case 'exponential':
    case 'weibull': {
      const regression = fitRegression(method, columnsOf(x), cases);
      // An infinite weight would predict that the event is impossible, or certain.
      const { runaway } = regression;
      const finite = runaway.length > 0 ? fitRegression(method, columnsOf(x), cases, runaway) : regression;
      const members = straightLine(finite.weights, finite.constant ?? 0);
      const curve: Curve = finite.shape
        ? { form: 'weibull', shape: finite.shape }
        : proportionalCurve(members, x, cases);
      return { regression, members, curve };
    }
    case 'faraggi-simon': {
      const trained = train(losses.partialLikelihoodLoss);
      return { ...trained, curve: proportionalCurve(trained.members, x, cases) };
    }
    case 'buckley-james': {
      const trained = train(losses.buckleyJamesLoss);
      const outputs = predictAverage(trained.members, x).values;
      const { time, survival } = kaplanMeier({
        ...cases,
        time: logTimes(cases.time).map((log, row) => log + outputs[row]),
      });
      return { ...trained, curve: { form: 'accelerated', time, survival } };
    }
    case 'single-point': {
      const interval = losses.horizonInterval(cases, horizon);
      const { time, hazard } = baselineHazard(timelineOf(cases), new Float64Array(x.rows));
      const atHorizon = hazard.findLast((_, at) => time[at] <= horizon) ?? 1;
      return {
        ...train((...own) => losses.singlePointLoss(...own, interval)),
        curve: { form: method, time, hazard: hazard.map((value) => value / atHorizon), logOdds: interval.logOdds[0] },
      };
    }
    default: {
      const times = eventTimes(cases);
      const intervals = losses.intervalsOf(cases, [...new Set([...equalCuts(times, intervalCount), times.at(-1)!])]);
      if (method === 'time-coded')
        return {
          ...train((...own) => losses.timeCodedLoss(...own, intervals)),
          curve: { form: method, ...intervals },
        };
      const { members, decay } = train((...own) => losses.discreteLoss(...own, intervals), intervals.ends.length + 1);
      return { members: members.map(withOutputPerInterval), decay, curve: { form: 'intervals', ...intervals } };
    }
  }
}

function fitSurvival(cohort: Cohort, order: SurvivalOrder, monitor: Monitor): SurvivalFit {
  const encoding = encodingOf(cohort.inputs, order.rows);
  const x = encode(encoding, cohort.inputs, order.rows);
  const { members, curve, ...details } = fitParts(cohort, order, x, monitor);
  const predictor = { kind: 'network' as const, members };
  const model: SurvivalModel = {
    format: MODEL_FORMAT,
    version: MODEL_VERSION,
    task: 'survival',
    method: order.method,
    ...encoding,
    predictor,
    curve,
    time: cohort.timeVariable,
    horizon: cohort.settings.horizon,
    groupCuts: riskCuts(prognosisOf({ predictor, curve }, x).risks.toSorted(), cohort.settings.riskGroups),
  };
  return { model, ...details, stopped: details.decay !== undefined && monitor.shouldStop() };
}

/** The Kaplan-Meier chance of the event by the horizon, in these rows. */
export const overallChance = (cohort: Cohort, rows: Int32Array): number =>
  1 - survivalAt(kaplanMeier(pickCases(cohort, rows)), cohort.settings.horizon);

export const survivalTask: Task<Cohort, SurvivalOrder, SurvivalFit> = { name: 'survival', run: fitSurvival };
