// Cointegration and Granger causality among the variables of one group, on the periods that they share.
import { chooseGrangerLags, granger } from '@main/core/series/granger';
import { significanceOf, type Significance } from '@main/core/series/mackinnon';
import { dickeyFuller, type DickeyFuller } from '@main/core/series/unit-roots';
import { regress, type JointTest } from '@main/core/statistics/covariance';
import { falseDiscoveryRates } from '@main/core/statistics/distributions';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { FEWEST_PERIODS, type StationarityOptions } from '@shared/procedures/forecasting/stationarity/declaration';
import { keyedTable, pText, titleOf, under } from '../../common/tables';
import { equationLine } from '../../regression/classical';
import { criticalColumns, type Roots } from './roots';

const MOST_READ = 6;

/** Nothing if they share too few periods, or are spaced differently. */
function onSharedPeriods(all: Roots[]): Float64Array[] | undefined {
  const [{ step }] = all.map(({ timeline }) => timeline);
  const first = Math.max(...all.map(({ timeline }) => timeline.first));
  const starts = all.map(({ timeline }) => (first - timeline.first) / step);
  const length = Math.min(...all.map(({ filled }, i) => filled.length - starts[i]));
  const isAligned = all.every(({ timeline }, i) => timeline.step === step && Number.isInteger(starts[i]));
  return isAligned && length >= FEWEST_PERIODS
    ? all.map(({ filled }, i) => filled.subarray(starts[i], starts[i] + length))
    : undefined;
}

export interface Cointegration extends DickeyFuller, Significance {
  series: Roots[];
  /** Of the other series, then the constant. */
  coefficients: number[];
}

export function cointegrationOf(series: Roots[], { lags }: StationarityOptions): Cointegration[] {
  const [target, ...others] = onSharedPeriods(series) ?? [];
  if (!target) return [];
  const { fit } = regress(target, others, { errors: 'classical' });
  if (fit.kept.length < others.length || fit.residualSquares <= 1e-20 * fit.totalSquares) return [];
  const test = dickeyFuller(fit.residuals, 'none', lags ?? undefined);
  const significance = significanceOf(test.statistic, 'constant', target.length - 1, series.length);
  return Number.isNaN(test.statistic) ? [] : [{ series, coefficients: fit.coefficients, ...test, ...significance }];
}

export function cointegrationBlocks(all: Cointegration[]): Block[] {
  if (all.length === 0) return [];
  const titles = ({ series }: Cointegration): string[] => series.slice(1).map(({ column }) => titleOf(column));
  return [
    keyedTable(
      'cointegration',
      'stationarity.cointegration',
      {
        name: message('stationarity.dependent'),
        lags: message('stationarity.lags'),
        used: 'n',
        statistic: 't',
        p: 'p',
        critical: criticalColumns,
        verdict: message('stationarity.verdict'),
      },
      all.map((own) => ({
        ...own,
        name: own.series[0].name,
        verdict: message(own.rejects ? 'stationarity.cointegrated' : 'stationarity.notCointegrated'),
      })),
      { notes: [message('stationarity.cointegrationNote')] },
    ),
    {
      type: 'equation',
      id: 'long-run',
      title: message('stationarity.longRun'),
      lines: all.map((own) => equationLine(own.series[0].name, own.coefficients, titles(own))),
    },
  ];
}

export function cointegrationReading({ series, rejects, statistic, critical }: Cointegration): Message[] {
  const values = { names: series.map(({ name }) => name), statistic, critical: critical[1] };
  const unlike = series.filter(({ decisive }) => decisive?.differences !== 1).map(({ name }) => name);
  // A stationary series passes the test whatever it is regressed on.
  if (unlike.length > 0) return [message('stationarity.reading.notAlike', { names: unlike })];
  return [message(rejects ? 'stationarity.reading.cointegrated' : 'stationarity.reading.notCointegrated', values)];
}

export interface Causality {
  cause: Roots;
  effect: Roots;
  lags: number;
  plain: JointTest;
  /** With a lag more for each difference that the two need. It is the plain test if both are stationary. */
  extra: number;
  augmented: JointTest;
}

export function causalitiesOf(series: Roots[], { lags: given }: StationarityOptions): Causality[] {
  return series.flatMap((first, place) =>
    series.slice(place + 1).flatMap((second) => {
      const pair = [first, second];
      const values = onSharedPeriods(pair);
      if (!values) return [];
      const lags = given === null ? chooseGrangerLags(values[0], values[1]) : Math.max(1, given);
      const extra = Math.max(...pair.map(({ decisive }) => decisive?.differences ?? 1));
      return [0, 1].map((own) => ({
        effect: pair[own],
        cause: pair[1 - own],
        lags,
        extra,
        plain: granger(values[own], values[1 - own], lags),
        augmented: granger(values[own], values[1 - own], lags, extra),
      }));
    }),
  );
}

export function causalityReport(all: Causality[]): Record<'methods' | 'reading', Message[]> & { blocks: Block[] } {
  if (all.length === 0) return { blocks: [], methods: [], reading: [] };
  const [isAugmented, isAdjusted] = [all.some(({ extra }) => extra > 0), all.length > 2];
  const raw = all.map(({ augmented }) => augmented.p);
  const ps = isAdjusted ? falseDiscoveryRates(raw) : raw;
  const found = all.flatMap(({ cause, effect }, i) =>
    ps[i] < 0.05 ? message('stationarity.precedes', { cause: cause.name, effect: effect.name, p: pText(ps[i]) }) : [],
  );
  const cells = ({ f, df1, df2, p }: JointTest): number[] => [f, df1, df2, p];
  const table = keyedTable(
    'granger',
    'stationarity.granger',
    {
      cause: message('stationarity.cause'),
      effect: message('stationarity.effect'),
      lags: message('stationarity.lags'),
      plain: under('stationarity.plain', 'f', 'df1', 'df2', 'p'),
      augmented: isAugmented && under('stationarity.augmented', message('stationarity.extra'), 'f', 'df1', 'df2', 'p'),
      adjusted: isAdjusted && 'adjustedP',
    },
    all.map((own, i) => ({
      cause: own.cause.name,
      effect: own.effect.name,
      lags: own.lags,
      plain: cells(own.plain),
      augmented: [own.extra, ...cells(own.augmented)],
      adjusted: ps[i],
    })),
    { notes: [message('stationarity.grangerNote'), ...sentenceIf(isAugmented, 'stationarity.augmentedNote')] },
  );
  return {
    blocks: [table],
    methods: [
      ...sentenceIf(isAugmented, 'stationarity.methods.augmented'),
      ...sentenceIf(isAdjusted, 'series.methods.adjusted'),
    ],
    reading:
      found.length > 0
        ? [
            message('stationarity.reading.granger', { pairs: found.slice(0, MOST_READ) }),
            ...sentenceIf(found.length > MOST_READ, 'series.othersTabled'),
          ]
        : sentenceIf(!ps.every(Number.isNaN), 'stationarity.reading.noGranger'),
  };
}
