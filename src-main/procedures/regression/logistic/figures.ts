import { timesWeights } from '@main/core/algebra/design';
import { columnOf, columnsOf } from '@main/core/algebra/matrix';
import { levelSizes } from '@main/core/statistics/absorb';
import {
  regress,
  testsOf,
  UNTESTED,
  type Errors,
  type JointTest,
  type TermTest,
} from '@main/core/statistics/covariance';
import { chiSquareUpper } from '@main/core/statistics/distributions';
import type { LogisticProblem } from '@main/core/statistics/logistic';
import { logisticCovariance } from '@main/core/statistics/logistic-covariance';
import type { NetOfTrend } from '@main/core/statistics/net-of-trend';
import { indicatorsOf } from '@main/core/statistics/terms';
import { encode } from '@main/modelling/preprocessing/encode';
import { learningRows } from '@main/modelling/validation/plan';
import { ascendingOrder } from '@shared/arrays/ascending';
import { pick } from '@shared/arrays/indices';
import { dot, sum } from '@shared/arrays/numbers';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { logistic } from '@shared/procedures/regression/logistic/declaration';
import { rowsWhere } from '@shared/table/rows';
import { classLabels, type FindingsOf } from '../classical';
import {
  classTests,
  errorsFor,
  netTests,
  removesTrend,
  settingOf,
  together,
  trendMisleads,
  withinRows,
  type Setting,
} from '../inference';

const RISK_GROUPS = 10;
/** With the likelihood ratio expected this many of its standard deviations too high, a 5% test rejects about 7% of the time. */
const SMALL_SAMPLE_SHIFT = 0.1;

export type ChiSquareTest = Record<'chiSquare' | 'df' | 'p', number>;

/** One class's log odds, or probit, against the reference. The constant is last. */
export interface Contrast {
  label: string;
  reference: string;
  coefficients: (TermTest & { isInfinite: boolean; seObserved?: number })[];
  net?: NetOfTrend;
}

export interface LogisticFigures {
  setting: Setting;
  errors: Errors;
  contrasts: Contrast[];
  fit: Record<'n' | 'minus2LL' | 'nullMinus2LL' | 'coxSnellR2' | 'nagelkerkeR2' | 'mcFaddenR2' | 'aic', number>;
  likelihoodRatio: ChiSquareTest;
  /** The test that stands in for it where it would reject too often, and why. */
  instead?: JointTest & { kind: 'wald' | 'score' | 'net' };
  calibration?: ChiSquareTest;
  misleads: boolean;
}

/** Hosmer and Lemeshow's test on deciles of risk. Cases with one probability stay in one group. */
function hosmerLemeshow(chances: Float64Array, outcomes: Float64Array, given?: Float64Array): ChiSquareTest {
  const order = ascendingOrder(chances);
  const weights = given ?? new Float64Array(order.length).fill(1);
  const [n, parts] = [sum(weights), [timesWeights(chances, given), timesWeights(outcomes, given), weights]];
  let [chiSquare, groups, passed] = [0, 0, 0];
  for (let from = 0, decile = 1; from < order.length; decile++) {
    const wanted = decile < RISK_GROUPS ? Math.round((decile * n) / RISK_GROUPS) : Infinity;
    let to = from;
    while (
      to < order.length &&
      (passed < wanted - 1e-6 || (to > from && chances[order[to]] === chances[order[to - 1]]))
    )
      passed += weights[order[to++]];
    if (to === from) continue;
    const [due, seen, size] = parts.map((values) => sum(pick(values, order.subarray(from, to))));
    chiSquare += (seen - due) ** 2 / (due * (1 - due / size)) || 0;
    groups++;
    from = to;
  }
  return { chiSquare, df: groups - 2, p: chiSquareUpper(chiSquare, groups - 2) };
}

/** The final fit's rows, as its tests need them. */
export function fittedProblem(
  findings: FindingsOf<'logistic'>,
  options: OptionsOf<typeof logistic>,
): { setting: Setting; problem: LogisticProblem; counts: Float64Array; inUnits: number[][] } {
  const { study, model } = findings;
  const { kept, standard, seen } = study.final.chosen.details;
  const rows = learningRows(study.final.split);
  const setting = settingOf(findings, options, {
    rows,
    kept,
    columns: columnsOf(encode(model, study.frame.inputs, rows)),
  });
  const { columns, weights } = setting;
  const classes = pick(study.frame.targets[0].values, rows).map((position) => seen.indexOf(position));
  return {
    setting,
    problem: {
      columns,
      standard,
      classes,
      classCount: seen.length,
      weights,
      link: options.link,
      shouldStop: () => false,
    },
    counts: levelSizes({ levels: Int32Array.from(classes), count: seen.length }, weights),
    // Each coefficient in the variables' own units, and then the constant, as a sum of one equation's weights.
    inUnits: [
      ...standard.scales.map((scale, place) => [...kept.map((_, other) => (other === place ? 1 / scale : 0)), 0]),
      [...standard.centres.map((centre, place) => -centre / standard.scales[place]), 1],
    ],
  };
}

/** How far `df` slopes improve on the classes' shares. */
export function gainOf(
  logLikelihood: number,
  counts: Float64Array,
  df: number,
): Pick<LogisticFigures, 'fit' | 'likelihoodRatio'> {
  const n = sum(counts);
  const minus2LL = Math.abs(2 * logLikelihood);
  const nullMinus2LL = -2 * sum(counts.map((count) => count * Math.log(count / n)));
  const chiSquare = Math.max(0, nullMinus2LL - minus2LL);
  const coxSnellR2 = -Math.expm1(-chiSquare / n);
  return {
    fit: {
      n,
      minus2LL,
      nullMinus2LL,
      coxSnellR2,
      nagelkerkeR2: coxSnellR2 / -Math.expm1(-nullMinus2LL / n),
      mcFaddenR2: chiSquare / nullMinus2LL,
      aic: minus2LL + 2 * (df + counts.length - 1),
    },
    likelihoodRatio: { chiSquare, df, p: chiSquareUpper(chiSquare, df) },
  };
}

/** Whether the likelihood ratio of so many slopes rejects too often. `effective` is the number of cases that inform it. */
export const isSmallSample = (terms: number, df: number, effective: number): boolean =>
  ((terms + 3) / (2 * effective)) * Math.sqrt(df / 2) > SMALL_SAMPLE_SHIFT;

export function logisticFigures(
  findings: FindingsOf<'logistic'>,
  options: OptionsOf<typeof logistic>,
): LogisticFigures {
  const { study, model, evaluation } = findings;
  const { details } = study.final.chosen;
  const { kept, seen, separation } = details;
  const { setting, problem, counts, inUnits } = fittedProblem(findings, options);
  const { classes } = problem;
  const { testable } = setting;
  const errors = errorsFor(setting);

  // The first class is the reference, unless it is the event.
  const base = Number(study.positive === seen[0] && (seen.length === 2 || options.positive !== ''));
  const others = seen.length > 1 ? [...seen.keys()].filter((own) => own !== base) : [];
  const wanted = others.flatMap((own) =>
    inUnits.map((line) =>
      seen
        .slice(1)
        .flatMap((_, at) => line.map((weight) => weight * (Number(at + 1 === own) - Number(at + 1 === base)))),
    ),
  );
  const isTestable = others.length > 0 && !separation?.complete;
  const covariance = isTestable ? logisticCovariance(problem, details, wanted, errors) : undefined;
  const observed =
    isTestable && options.link === 'probit' && errors === 'classical'
      ? logisticCovariance(problem, details, wanted, 'observed')
      : undefined;
  const estimates = wanted.map((line) => dot(line, details.weights.flat()));
  const tests = covariance && testsOf(estimates, covariance);

  const indicators = indicatorsOf(classes, seen.length);
  const misleads = indicators.some((y) => trendMisleads(y, setting));
  const netOf = (own: number): NetOfTrend => {
    const pair = rowsWhere(classes.length, (row) => classes[row] === own || classes[row] === base);
    const [y, within] = [pick(classes, pair).map((position) => Number(position === own)), withinRows(setting, pair)];
    return netTests(y, within, regress(y, within.columns, { ...within, errors: errorsFor(within) }));
  };
  const labels = classLabels(model);
  const contrasts = others.map((own, index) => ({
    label: labels[seen[own]],
    reference: labels[seen[base]],
    coefficients: inUnits.map((_, place) => {
      const at = index * inUnits.length + place;
      const isInfinite = covariance?.isInfinite[at] ?? true;
      const isTested = !isInfinite && (testable.includes(place) || testable.length === kept.length);
      const seObserved = isTested ? observed && Math.sqrt(observed.matrix[at][at]) : undefined;
      return { ...(isTested ? tests!.term(at) : UNTESTED), b: estimates[at], isInfinite, seObserved };
    }),
    net: removesTrend(setting, misleads) ? netOf(own) : undefined,
  }));

  const df = kept.length * contrasts.length;
  const gain = gainOf(details.logLikelihood, counts, df);
  const insteadOf = (): LogisticFigures['instead'] => {
    if (df === 0) return undefined;
    if (contrasts[0].net) return { ...together(contrasts.map(({ net }) => net!.joint(testable))), kind: 'net' };
    const places = others.flatMap((_, index) => testable.map((place) => index * inUnits.length + place));
    if (errors !== 'classical' && !separation) return { ...tests!.joint(places), kind: 'wald' };
    const effective = Math.min(gain.fit.n, 4 * Math.min(...counts) * contrasts.length);
    if (errors === 'classical' && (options.errors === 'classical' || !isSmallSample(kept.length, df, effective)))
      return undefined;
    return { ...classTests(indicators, setting, false).test, kind: 'score' };
  };
  const { observed: outcomes, predicted, rows: trained } = evaluation.subsets.train!;
  const isCalibrated = labels.length === 2 && !setting.clusters && !misleads;
  return {
    setting,
    errors,
    contrasts,
    ...gain,
    instead: insteadOf(),
    calibration: isCalibrated
      ? hosmerLemeshow(
          columnOf(predicted, 1),
          outcomes.values,
          study.frame.weights && pick(study.frame.weights, trained),
        )
      : undefined,
    misleads,
  };
}
