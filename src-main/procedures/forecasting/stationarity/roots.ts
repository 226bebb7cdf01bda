// Each series' tests for a unit root, and the tables of them.
import { ljungBox, autocorrelation, partialAutocorrelations } from '@main/core/series/autocorrelation';
import { differences } from '@main/core/series/forecaster';
import { significanceOf, type Significance } from '@main/core/series/mackinnon';
import { fillGaps } from '@main/core/series/seasonality';
import { dickeyFuller, kpss, KPSS_CRITICAL, type Deterministic, type DickeyFuller } from '@main/core/series/unit-roots';
import { NORMAL_975 } from '@main/core/statistics/distributions';
import { message, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { StationarityOptions } from '@shared/procedures/forecasting/stationarity/declaration';
import { keyedTable, labelled, under } from '../../common/tables';
import type { TestedSeries } from '../tested-series';

const DIFFERENCES = [0, 1, 2] as const;
const MOST_CORRELOGRAM_LAGS = 24;

interface Form {
  differences: (typeof DIFFERENCES)[number];
  terms: Deterministic;
}

type Adf = Form & DickeyFuller & Significance;
type Kpss = Form & { lags: number; statistic: number; critical: number[]; rejects: boolean };

export interface Roots extends TestedSeries {
  filled: Float64Array;
  adf: Adf[];
  kpss: Kpss[];
  /** The test that rejected a unit root, after the fewest differences. */
  decisive?: Adf;
}

/** The levels are shown with and without a trend. The form that was asked for decides, and the differences keep no trend. */
export function testRoots(series: TestedSeries, { lags, deterministic }: StationarityOptions): Roots {
  const filled = fillGaps(series.values, 1);
  const roots: Roots = { ...series, filled, adf: [], kpss: [] };
  let values = filled;
  for (const count of DIFFERENCES) {
    const deciding = count > 0 && deterministic === 'trend' ? 'constant' : deterministic;
    for (const terms of new Set<Deterministic>(count === 0 ? [deciding, 'constant', 'trend'] : [deciding])) {
      const test = dickeyFuller(values, terms, lags ?? undefined);
      const adf = { differences: count, terms, ...test, ...significanceOf(test.statistic, terms, test.used) };
      roots.adf.push(adf);
      if (terms === deciding && adf.rejects) roots.decisive ??= adf;
    }
    const window = Math.min(values.length - 1, lags ?? Math.floor(4 * (values.length / 100) ** 0.25));
    for (const terms of count === 0 ? (['constant', 'trend'] as const) : (['constant'] as const)) {
      const [statistic, critical] = [kpss(values, terms, window), Object.values(KPSS_CRITICAL[terms])];
      roots.kpss.push({
        differences: count,
        terms,
        lags: window,
        statistic,
        critical,
        rejects: statistic > critical[1],
      });
    }
    // After an exact fit, a further difference would leave only rounding error.
    if ((roots.decisive && count > 0) || Number.isNaN(roots.adf.at(-1)!.statistic)) break;
    values = differences(values);
  }
  return roots;
}

export const criticalColumns = under('stationarity.critical', ...['1%', '5%', '10%'].map(labelled));

export function rootTables(all: Roots[]): Block[] {
  const columns = {
    name: message('series.series'),
    form: message('stationarity.form'),
    terms: message('stationarity.deterministic'),
    lags: message('stationarity.lags'),
  };
  const wordsOf = (
    { differences: count, terms, statistic, rejects }: Adf | Kpss,
    verdicts: [rejected: 'stationary' | 'notStationary', kept: 'unitRoot' | 'notRejected'],
  ): Record<'form' | 'terms' | 'verdict', Message> => ({
    form: message(`stationarity.form.${count}`),
    terms: message(`stationarity.deterministic.${terms}`),
    verdict: message(`stationarity.${Number.isNaN(statistic) ? 'untestable' : verdicts[Number(!rejects)]}`),
  });
  const verdict = message('stationarity.verdict');
  return [
    keyedTable(
      'adf',
      'stationarity.adf',
      { ...columns, used: 'n', statistic: 't', p: 'p', critical: criticalColumns, verdict },
      all.flatMap((roots) =>
        roots.adf.map((test) => ({ ...test, name: roots.name, ...wordsOf(test, ['stationary', 'unitRoot']) })),
      ),
      { notes: [message('stationarity.adfNote')] },
    ),
    keyedTable(
      'kpss',
      'stationarity.kpss',
      { ...columns, statistic: 'statistic', critical: criticalColumns, verdict },
      all.flatMap((roots) =>
        roots.kpss.map((test) => ({ ...test, name: roots.name, ...wordsOf(test, ['notStationary', 'notRejected']) })),
      ),
      { notes: [message('stationarity.kpssNote')] },
    ),
  ];
}

export function correlogram({ filled, name }: Roots, place: number): Block[] {
  const count = Math.min(MOST_CORRELOGRAM_LAGS, filled.length >> 1);
  const [at, partials] = [autocorrelation(filled), partialAutocorrelations(filled, count)];
  const rows = Array.from(partials, (partial, i) => ({ ...ljungBox(filled, i + 1), plain: at(i + 1), partial }));
  const titles = { plain: message('series.acf'), partial: message('stationarity.pacf') };
  const limit = NORMAL_975 / Math.sqrt(filled.length);
  return [
    {
      type: 'chart',
      id: `correlogram:${place + 1}`,
      title: message('stationarity.correlogram', { name }),
      x: { title: message('series.lag'), scale: 'category' },
      y: { title: message('stat.correlation'), range: [-1, 1] },
      series: (['plain', 'partial'] as const).map((kind) => ({
        mark: 'bars',
        name: titles[kind],
        x: rows.map(({ lags }) => String(lags)),
        y: rows.map((row) => row[kind]),
      })),
      guides: [limit, -limit].map((edge) => ({ along: 'y', at: edge })),
    },
    keyedTable(
      `autocorrelations:${place + 1}`,
      message('stationarity.autocorrelations', { name }),
      { lags: message('series.lag'), ...titles, q: labelled('Ljung-Box Q'), p: 'p' },
      rows,
      { folded: true },
    ),
  ];
}

export function rootSentence({ name, decisive, adf, kpss: others }: Roots): Message[] {
  if (adf.every(({ statistic }) => Number.isNaN(statistic)))
    return [message('stationarity.reading.untestable', { name })];
  if (!decisive) return [message('stationarity.reading.undecided', { name })];
  const { differences: count, terms, statistic, critical } = decisive;
  const other = others.find(
    (own) => own.differences === count && own.terms === (terms === 'none' ? 'constant' : terms),
  )!;
  return [
    message(`stationarity.reading.${count}`, { name, statistic, critical: critical[1] }),
    message(other.rejects ? 'stationarity.reading.disagrees' : 'stationarity.reading.agrees', {
      statistic: other.statistic,
    }),
  ];
}
