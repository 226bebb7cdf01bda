// How the classical models' tests allow for the way in which the rows hang together.
import { factorFrom, isNested, type Factor } from '@main/core/statistics/absorb';
import { correlation } from '@main/core/statistics/correlations';
import {
  bonferroni,
  regress,
  testsByColumn,
  UNTESTED,
  type Errors,
  type JointTest,
  type TermTest,
  type Tests,
} from '@main/core/statistics/covariance';
import { driftOf, netOfTrend, persistenceOf, sharesTrend, type NetOfTrend } from '@main/core/statistics/net-of-trend';
import { varianceMisleads } from '@main/core/statistics/unequal-variances';
import type { Model } from '@main/modelling/model';
import type { Study } from '@main/modelling/study';
import { pick } from '@shared/arrays/indices';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { ClassicalOptions } from '@shared/procedures/regression/common';

/** Residuals that follow one another more closely than this are autocorrelated. */
const AUTOCORRELATED = 0.15;
const SAME_AS_TIME = 1 - 1e-9;

/** The fitted rows of a final model, and what the user chose for its tests. */
export interface Setting extends Pick<ClassicalOptions, 'errors' | 'trend'> {
  /** The kept columns. */
  columns: Float64Array[];
  weights?: Float64Array;
  absorbed: Factor[];
  clusters?: Factor;
  clusterNames: string[];
  periods?: Float64Array;
  units?: Factor;
  /** The places of the columns that can be tested: not those that mark single clusters. */
  testable: number[];
  /** The places of those that are the time, and whether any input is. */
  ofTime: number[];
  hasTime: boolean;
}

export function settingOf(
  { study, model }: { study: Study; model: Model },
  { errors, trend }: ClassicalOptions,
  fitted: { rows: Int32Array; kept: number[]; columns: Float64Array[]; absorbed?: Factor[] },
): Setting {
  const { frame, plan, options } = study;
  const { dependence } = plan;
  const { rows, kept, absorbed = [] } = fitted;
  const columns = kept.map((column) => fitted.columns[column]);
  const own = (values?: ArrayLike<number>): Float64Array | undefined => values && pick(values, rows);
  const clusters = frame.clusters && factorFrom(pick(frame.clusters, rows));
  const { time = [], periods: all } = dependence.kind === 'independent' ? {} : dependence;
  const periods = own(all);
  const inputs = kept.map((column) => (model.projection ? undefined : frame.inputs[model.features[column].input]));
  const marksClusters = new Set(
    [...new Set(inputs)].filter(
      (input) => clusters && input?.categories && isNested(factorFrom(own(input.values)!), clusters),
    ),
  );
  const ofTime = [...kept.keys()].filter(
    (place) =>
      periods &&
      (time.includes(inputs[place]?.name ?? '') || Math.abs(correlation(columns[place], periods)) > SAME_AS_TIME),
  );
  return {
    errors,
    trend,
    columns,
    weights: own(frame.weights),
    absorbed,
    clusters,
    clusterNames: options.group.length > 0 || dependence.kind !== 'units' ? options.group : dependence.unit,
    periods,
    units: dependence.kind === 'units' ? factorFrom(pick(dependence.units, rows)) : undefined,
    testable: [...kept.keys()].filter((place) => !marksClusters.has(inputs[place])),
    ofTime,
    hasTime:
      ofTime.length > 0 ||
      model.features.some(({ kind, input }) => kind === 'lookup' && time.includes(model.inputs[input].name)),
  };
}

/** `isUneven` is asked only if it decides the matter. */
export function errorsFor({ errors, clusters }: Setting, isUneven: () => boolean = () => false): Errors {
  if (clusters) return clusters;
  return errors === 'robust' || (errors === 'auto' && isUneven()) ? 'robust' : 'classical';
}

export function errorSentences(errors: Errors, setting: Pick<Setting, 'errors' | 'clusterNames'>): Message[] {
  if (errors === 'classical') return [];
  if (errors === 'robust') return [message(setting.errors === 'auto' ? 'inference.uneven' : 'inference.robust')];
  return [message('inference.clustered', { names: setting.clusterNames, count: errors.count })];
}

/** The same setting for some of its rows. */
export function withinRows(setting: Setting, rows: Int32Array): Setting {
  if (rows.length === setting.columns[0]?.length) return setting;
  const own = (values?: Float64Array): Float64Array | undefined => values && pick(values, rows);
  const ownFactor = (factor?: Factor): Factor | undefined => factor && factorFrom(pick(factor.levels, rows));
  return {
    ...setting,
    columns: setting.columns.map((values) => pick(values, rows)),
    weights: own(setting.weights),
    absorbed: setting.absorbed.map((factor) => ownFactor(factor)!),
    clusters: ownFactor(setting.clusters),
    periods: own(setting.periods),
    units: ownFactor(setting.units),
  };
}

/** The setting and y for the rows whose period is known. */
function timed(y: Float64Array, setting: Setting): [Float64Array, Setting & { periods: Float64Array }] {
  const rows = Int32Array.from(y.keys()).filter((row) => !Number.isNaN(setting.periods![row]));
  return [pick(y, rows), withinRows(setting, rows) as Setting & { periods: Float64Array }];
}

/** Whether ordinary tests of y on the columns would mistake a trend for an effect. */
export function trendMisleads(given: Float64Array, whole: Setting): boolean {
  if (!whole.periods || whole.testable.length === 0) return false;
  const [y, setting] = timed(given, whole);
  const { columns, periods, units, testable } = setting;
  const tested = testable.map((place) => columns[place]);
  if (!setting.hasTime) return sharesTrend(y, tested, setting);
  // The user has allowed for the time, which is enough if it leaves no pattern behind.
  const { residuals } = regress(y, columns, { ...setting, errors: 'classical' }).fit;
  return units ? sharesTrend(residuals, tested, setting) : persistenceOf(residuals, periods) > AUTOCORRELATED;
}

/** Errors that the user chose are taken as a wish for the ordinary table. */
export function removesTrend({ trend, errors, periods, testable }: Setting, misleads: boolean): boolean {
  return trend === 'remove'
    ? Boolean(periods) && testable.length > 0
    : trend === 'auto' && errors === 'auto' && misleads;
}

/** The time itself cannot be tested net of the trend: in a panel its ordinary test stands, and in a series the mean change is tested. */
export function netTests(given: Float64Array, whole: Setting, ordinary: Tests): NetOfTrend {
  const [y, setting] = timed(given, whole);
  const { columns, testable, ofTime, units, periods } = setting;
  const others = [...columns.keys()].filter((place) => !ofTime.includes(place));
  const net = netOfTrend(
    y,
    others.map((place) => columns[place]),
    setting,
  );
  const { term, joint } = testsByColumn(net, others);
  const ofTrend = (place: number): TermTest => (units ? ordinary.term(place) : driftOf(y, columns[place], periods));
  const tested = testable.filter((place) => others.includes(place));
  return {
    ...net,
    term: (place) => (ofTime.includes(place) ? ofTrend(place) : tested.includes(place) ? term(place) : UNTESTED),
    joint(places) {
      if (tested.length > 0) return joint(places.filter((place) => tested.includes(place)));
      const { t, df, p } = ofTrend(ofTime[0] ?? 0);
      return units ? ordinary.joint(places) : { f: t * t, df1: 1, df2: df, p };
    },
  };
}

export function trendParts(misleads: boolean, net?: NetOfTrend): Record<'methods' | 'warnings', Message[]> {
  return {
    methods: net ? [message(`inference.net.${net.by}`)] : [],
    warnings: sentenceIf(misleads && !net, 'inference.trendKept'),
  };
}

/** One test from several, which are all there is to go by unless there is only one. */
export function together(tests: JointTest[]): JointTest {
  return tests.length === 1 ? tests[0] : { f: NaN, df1: NaN, df2: NaN, p: bonferroni(tests.map(({ p }) => p)) };
}

export interface ClassTests {
  errors: Errors;
  misleads: boolean;
  net?: NetOfTrend;
  test: JointTest;
}

/**
 * Whether the columns go with the classes at all. Robust and clustered tests compare each column's class means,
 * because those of a regression of the classes on the columns reject too often.
 */
export function classTests(indicators: Float64Array[], setting: Setting, checksVariances: boolean): ClassTests {
  const { columns, weights, testable } = setting;
  const differsInSpread = (indicator: Float64Array, x: Float64Array): boolean =>
    varianceMisleads(
      [indicator],
      regress(x, [indicator], { errors: 'classical', weights }).fit,
      { weights },
      columns.length,
    );
  const errors = errorsFor(
    setting,
    () => checksVariances && indicators.some((own) => columns.some((x) => differsInSpread(own, x))),
  );
  const misleads = indicators.some((y) => trendMisleads(y, setting));
  const ordinary = (y: Float64Array): Tests => regress(y, columns, { errors, weights });
  if (removesTrend(setting, misleads)) {
    const nets = indicators.map((y) => netTests(y, setting, ordinary(y)));
    return { errors, misleads, net: nets[0], test: together(nets.map(({ joint }) => joint(testable))) };
  }
  const tests =
    errors === 'classical'
      ? indicators.map((y) => ordinary(y).joint(testable))
      : testable.map((place) => regress(columns[place], indicators, { errors, weights }).joint([...indicators.keys()]));
  return { errors, misleads, test: together(tests) };
}
