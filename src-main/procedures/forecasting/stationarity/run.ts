import { MOST_COINTEGRATED } from '@main/core/series/mackinnon';
import { message, sentenceIf } from '@shared/locales/text';
import { FEWEST_PERIODS, type stationarity } from '@shared/procedures/forecasting/stationarity/declaration';
import { measuresOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { readTestedSeries } from '../tested-series';
import {
  causalitiesOf,
  causalityReport,
  cointegrationBlocks,
  cointegrationOf,
  cointegrationReading,
} from './relations';
import { correlogram, rootSentence, rootTables, testRoots, type Roots } from './roots';

const LIMITS = { min: FEWEST_PERIODS, max: 100_000 };
const SHORT = 25;
const MOST_IN_FULL = 6;

function rootMeasures({ adf, kpss, decisive }: Roots): object {
  const withTrend = adf.find(({ terms }) => terms === 'trend')!;
  return {
    adf: adf[0].statistic,
    adfP: adf[0].p,
    adfLags: adf[0].lags,
    adfTrend: withTrend.statistic,
    adfTrendP: withTrend.p,
    kpss: kpss[0].statistic,
    kpssTrend: kpss[1].statistic,
    order: decisive?.differences ?? NaN,
  };
}

export const run: Procedure<typeof stationarity> = (table, options) => {
  const { variables, relations, lags, deterministic } = options;
  const tested = readTestedSeries(table, options, LIMITS);
  const all = tested.series.map((series) => testRoots(series, options));
  const isRelated = variables.length > 1 && variables.length <= MOST_COINTEGRATED;
  const sets = [...Map.groupBy(all, ({ group }) => group).values()].filter(() => isRelated);
  const whole = relations.includes('cointegration') ? sets.filter(({ length }) => length === variables.length) : [];
  const cointegrations = whole.flatMap((set) => cointegrationOf(set, options));
  const causalities = relations.includes('granger') ? sets.flatMap((set) => causalitiesOf(set, options)) : [];
  const causality = causalityReport(causalities);
  const inFull = all.slice(0, MOST_IN_FULL);
  return {
    blocks: [
      ...rootTables(all),
      ...cointegrationBlocks(cointegrations),
      ...causality.blocks,
      ...inFull.flatMap(correlogram),
      ...tested.blocks,
    ],
    methods: [
      ...tested.methods,
      ...sentenceIf(
        all.some(({ values }) => values.includes(NaN)),
        'stationarity.methods.gaps',
      ),
      message(`stationarity.methods.${deterministic}`),
      lags === null ? message('stationarity.methods.lagsChosen') : message('stationarity.methods.lags', { lags }),
      ...sentenceIf(cointegrations.length > 0, 'stationarity.methods.cointegration'),
      ...sentenceIf(
        causalities.length > 0,
        lags === null ? 'stationarity.methods.grangerChosen' : 'stationarity.methods.granger',
      ),
      ...causality.methods,
    ],
    reading: [
      ...inFull.flatMap(rootSentence),
      ...sentenceIf(all.length > inFull.length, 'series.othersTabled'),
      ...(sets.length === 1 ? cointegrations : []).flatMap(cointegrationReading),
      ...causality.reading,
    ],
    measures: {
      ...measuresOf(all.map((roots) => [roots.key, rootMeasures(roots)])),
      ...(cointegrations.length === 1 && {
        engleGranger: cointegrations[0].statistic,
        engleGrangerP: cointegrations[0].p,
      }),
      ...measuresOf(
        causalities.map(({ cause, effect, plain, augmented }) => [
          `${cause.key}>${effect.key}`,
          { f: plain.f, p: plain.p, augmentedP: augmented.p },
        ]),
      ),
    },
    warnings: [
      ...tested.warnings,
      ...sentenceIf(
        all.some(({ filled }) => filled.length < SHORT),
        'stationarity.short',
        { count: SHORT },
      ),
      ...sentenceIf(variables.length > MOST_COINTEGRATED && relations.length > 0, 'stationarity.tooMany', {
        max: MOST_COINTEGRATED,
      }),
      ...sentenceIf(cointegrations.length < whole.length, 'stationarity.noCointegrationTest'),
    ],
  };
};
