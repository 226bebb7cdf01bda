import { mannKendall, sequentialCurves, type MannKendall, type Sequential } from '@main/core/series/mann-kendall';
import { fillGaps, findSeason, removeSeason } from '@main/core/series/seasonality';
import { falseDiscoveryRates, NORMAL_975 } from '@main/core/statistics/distributions';
import { indices, pick } from '@shared/arrays/indices';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { trend } from '@shared/procedures/forecasting/trend/declaration';
import type { Calendar } from '@shared/structure/calendar';
import { variableTitle } from '@shared/table/variable';
import { keyedTable, labelled, measuresOf, pText, under } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { readTestedSeries, type TestedSeries } from '../tested-series';
import { tickAt, timeAxis } from '../timeline';
import { periodNamed } from '../write-up';

/** Sen's slope is the median over every pair of values. */
const LIMITS = { min: 4, max: 5000 };
const MOST = { inFull: 4, crossings: 4 };

interface Trend extends TestedSeries {
  /** Of the known values: their ticks, their times in the slope's unit, and themselves after any seasonal adjustment. */
  ticks: number[];
  times: Float64Array;
  known: Float64Array;
  isAdjusted: boolean;
  /** The slope is per unit of the time variable, as for years, and otherwise per period. */
  isPerUnit: boolean;
  test: MannKendall;
}

function trendOf(series: TestedSeries, calendar: Calendar): Trend {
  const { values, timeline } = series;
  const period = calendar.period(timeline.step);
  const season = findSeason(fillGaps(values, period), period);
  const places = indices(values.length).filter((t) => !Number.isNaN(values[t]));
  const ticks = Array.from(places, (t) => tickAt(timeline, t));
  const written = Float64Array.from(ticks, (tick) => Number(calendar.text(tick)));
  const isPerUnit = written.every(Number.isFinite);
  const times = isPerUnit ? written : Float64Array.from(places, (t) => t + 1);
  const known = pick(removeSeason(values, season), places);
  return {
    ...series,
    ticks,
    times,
    known,
    isAdjusted: season !== undefined,
    isPerUnit,
    test: mannKendall(times, known),
  };
}

function charts(own: Trend, { forward, backward, crossings }: Sequential, calendar: Calendar, place: number): Block[] {
  const { name, known, times, ticks, test, isAdjusted } = own;
  const { axis, x } = timeAxis(calendar, ticks);
  const mark = known.length > 60 ? 'line' : 'line-points';
  const periods = crossings.slice(0, MOST.crossings).map((t) => periodNamed(calendar, ticks[t]));
  const crossed = crossings.length > MOST.crossings ? 'many' : crossings.length > 0 ? 'some' : 'none';
  return [
    {
      type: 'chart',
      id: `line:${place + 1}`,
      title: message('trend.line', { name }),
      x: axis,
      y: { title: variableTitle(own.column) },
      series: [
        { mark, name: message(isAdjusted ? 'trend.adjusted' : 'series.observed'), x, y: [...known] },
        {
          mark: 'line',
          name: message('trend.sen'),
          dashed: true,
          x,
          y: Array.from(times, (time) => test.intercept + test.slope * time),
        },
      ],
    },
    {
      type: 'chart',
      id: `sequential:${place + 1}`,
      title: message('trend.sequential', { name }),
      x: axis,
      y: { title: message('stat.statistic') },
      series: [
        { mark: 'line', name: 'UF', x, y: [...forward] },
        { mark: 'line', name: 'UB', dashed: true, x, y: [...backward] },
      ],
      guides: [NORMAL_975, -NORMAL_975].map((at) => ({ along: 'y', at })),
      notes: [message('trend.limits'), message(`trend.crossings.${crossed}`, { periods })],
    },
    keyedTable(
      `sequential-table:${place + 1}`,
      message('trend.sequentialTable', { name }),
      { period: labelled(calendar.title), forward: labelled('UF'), backward: labelled('UB') },
      ticks.map((tick, t) => ({ period: calendar.text(tick), forward: forward[t], backward: backward[t] })),
      { folded: true },
    ),
  ];
}

export const run: Procedure<typeof trend> = (table, options) => {
  const { calendar, series, ...tested } = readTestedSeries(table, options, LIMITS);
  const all = series.map((own) => trendOf(own, calendar));
  const own = all.map(({ test }) => test.adjustedP);
  const ps = all.length > 1 ? falseDiscoveryRates(own) : own;
  const isPersistent = all.some(({ test }) => test.adjustedP > test.p);
  const directionOf = (place: number): 'up' | 'down' | 'none' =>
    ps[place] < options.alpha ? (all[place].test.s > 0 ? 'up' : 'down') : 'none';
  const unit = message(
    !all[0].isPerUnit ? 'trend.per.period' : calendar.isDated ? 'trend.per.year' : 'trend.per.unit',
    { name: calendar.title },
  );
  const inFull = all.slice(0, MOST.inFull);
  const reading = inFull.flatMap(({ name, test }, place): Message[] => {
    const values = {
      name,
      z: test.z,
      p: ps[place] > test.p ? message('stat.adjustedPText', { p: pText(ps[place]) }) : pText(test.p),
      slope: test.slope,
      unit,
    };
    const isLost = directionOf(place) === 'none' && test.p < options.alpha;
    return [message(`trend.reading.${isLost ? 'lost' : directionOf(place)}`, values)];
  });
  return {
    blocks: [
      keyedTable(
        'trend',
        'trend.table',
        {
          name: message('series.series'),
          n: 'n',
          s: labelled('S'),
          tau: labelled('τ'),
          z: 'z',
          p: 'p',
          lagOne: isPersistent && message('trend.lagOne'),
          decisive: (isPersistent || all.length > 1) && 'adjustedP',
          slope: message('trend.sen'),
          limits: under('stat.interval', 'lower', 'upper'),
          direction: message('trend.direction'),
        },
        all.map(({ name, test }, place) => ({
          ...test,
          name,
          decisive: ps[place],
          limits: [test.lower95, test.upper95],
          direction: message(`trend.${directionOf(place)}`),
        })),
        { notes: [message('trend.note', { unit }), ...sentenceIf(isPersistent, 'trend.persistenceNote')] },
      ),
      ...inFull.flatMap((one, place) => charts(one, sequentialCurves(one.known), calendar, place)),
      ...tested.blocks,
    ],
    methods: [
      ...tested.methods,
      ...sentenceIf(
        all.some(({ values }) => values.includes(NaN)),
        'trend.methods.gaps',
      ),
      ...sentenceIf(
        all.some(({ isAdjusted }) => isAdjusted),
        'trend.methods.season',
      ),
      ...sentenceIf(isPersistent, 'trend.methods.persistence'),
      ...sentenceIf(all.length > 1, 'series.methods.adjusted'),
      message('trend.methods.sequential'),
    ],
    reading: [...reading, ...sentenceIf(all.length > inFull.length, 'series.othersTabled')],
    measures: measuresOf(all.map(({ key, test }, place) => [key, { ...test, adjustedP: ps[place] }])),
    warnings: tested.warnings,
  };
};
