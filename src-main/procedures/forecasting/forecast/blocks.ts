import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block, NoteBlock, TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import {
  methodInWords,
  methodName,
  methodsUsed,
  type ForecastOptions,
  type Method,
} from '@shared/procedures/forecasting/forecast/declaration';
import { inPercent, keyedTable, labelled, under } from '../../common/tables';
import { TONES } from '../standing';
import { tickAt, timeAxis } from '../timeline';
import { gapCount, periodAt, seasonKind, type Item } from './item';
import { forecastMethods } from './methods/registry';
import { judge, type Judgement, type Scores } from './scores';

const SHOWN = { history: 120, horizons: 6, overview: 1000, unfolded: 40 };

export function verdictNote({ standing, rival, count }: Judgement, options: ForecastOptions): NoteBlock {
  const values = { method: methodInWords(options.method, options), rival: methodInWords(rival, options) };
  const text = count < 2 ? message('forecast.verdict.untested') : message(`forecast.verdict.${standing}`, values);
  return { type: 'note', id: 'verdict', tone: TONES[standing], text };
}

export function forecastTable(item: Item): TableBlock {
  const { observed, points } = item;
  return keyedTable(
    `forecast${item.suffix}`,
    message('forecast.table', { name: item.name }),
    {
      period: labelled(item.calendar.title),
      point: message('series.forecast'),
      narrow: under('forecast.interval80', 'lower', 'upper'),
      wide: under('forecast.interval95', 'lower', 'upper'),
    },
    Array.from(points, (point, step) => ({
      period: periodAt(item, observed.length + step),
      point,
      narrow: [item.lower80[step], item.upper80[step]],
      wide: [item.lower95[step], item.upper95[step]],
    })),
    { folded: points.length > SHOWN.unfolded },
  );
}

export function fanChart(item: Item): ChartBlock {
  const { observed, points } = item;
  const shown = [...observed.subarray(-Math.max(SHOWN.history, SHOWN.horizons * points.length))];
  const start = observed.length - shown.length;
  const ticks = Array.from({ length: shown.length + points.length }, (_, t) => tickAt(item.timeline, start + t));
  const { axis, x } = timeAxis(item.calendar, ticks);
  const ahead = x.slice(shown.length - 1);
  const fromLast = (values: Float64Array): number[] => [shown.at(-1)!, ...values];
  return {
    type: 'chart',
    id: `fan${item.suffix}`,
    title: message('forecast.fan', { name: item.name }),
    x: axis,
    y: { title: item.valueTitle },
    series: [
      {
        mark: shown.length > 60 ? 'line' : 'line-points',
        name: message('series.observed'),
        colour: 0,
        x: x.slice(0, shown.length),
        y: shown,
      },
      {
        mark: 'band',
        name: message('forecast.interval95'),
        colour: 4,
        x: ahead,
        low: fromLast(item.lower95),
        high: fromLast(item.upper95),
      },
      {
        mark: 'band',
        name: message('forecast.interval80'),
        colour: 2,
        x: ahead,
        low: fromLast(item.lower80),
        high: fromLast(item.upper80),
      },
      { mark: 'line', name: message('series.forecast'), colour: 2, dashed: true, x: ahead, y: fromLast(points) },
    ],
  };
}

/** Errors in the series' own units mean nothing once several are pooled. */
export function backtestTables(
  scores: Scores[],
  options: ForecastOptions,
  isPooled: boolean,
  caveats: Message[],
): Block[] {
  const names = methodsUsed(options).map((method) => methodName(method, options));
  const [origins, steps] = [scores[0].byOrigin.length, scores[0].bySteps.length];
  if (origins === 0) return [];
  const hasPercentages = !Number.isNaN(scores[0].smape);
  return [
    keyedTable(
      'backtest',
      'forecast.backtest',
      {
        name: message('forecast.method'),
        mase: message('forecast.mase'),
        smape: hasPercentages && inPercent(message('forecast.smape')),
        mae: !isPooled && message('forecast.mae'),
        rmse: !isPooled && message('forecast.rmse'),
      },
      scores.map((own, i) => ({ name: names[i], ...own })),
      {
        notes: [
          message(isPooled ? 'forecast.backtestPooled' : 'forecast.backtestNote', { origins, steps }),
          ...sentenceIf(steps < options.horizon, 'forecast.backtestShort', { steps }),
          ...sentenceIf(!hasPercentages, 'forecast.noPercentages'),
          ...caveats,
        ],
      },
    ),
    keyedTable(
      'backtest-steps',
      'forecast.bySteps',
      { step: message('forecast.step'), errors: names },
      scores[0].bySteps.map((_, step) => ({ step: step + 1, errors: scores.map(({ bySteps }) => bySteps[step]) })),
      { folded: true },
    ),
  ];
}

const cutNote = ({ length }: Item[]): Message[] =>
  sentenceIf(length > SHOWN.overview, 'forecast.overviewCut', { count: SHOWN.overview });

export function overviewTable(items: Item[], options: ForecastOptions): TableBlock {
  const methods = methodsUsed(options);
  const { label } = forecastMethods[options.method];
  const compared = [...new Set<Method>([methods[0], 'naive', 'drift'])];
  return keyedTable(
    'overview',
    'forecast.overview',
    {
      name: message('series.series'),
      model: label !== undefined && message('forecast.model'),
      period: message('forecast.lastPeriod'),
      last: message('forecast.lastValue'),
      next: message('forecast.next'),
      final: message('forecast.final'),
      errors: under('forecast.mase', ...compared.map((method) => methodName(method, options))),
      standing: message('forecast.standing'),
    },
    items.slice(0, SHOWN.overview).map((item) => ({
      name: item.name,
      model: label?.(item.explanations[0].details) ?? '',
      period: periodAt(item, item.observed.length - 1),
      last: item.observed.at(-1)!,
      next: item.points[0],
      final: item.points.at(-1)!,
      errors: compared.map((method) => item.scores[methods.indexOf(method)].mase),
      standing: message(`series.standing.${judge([item.scores], methods, 1, options.horizon).standing}`),
    })),
    { notes: cutNote(items), folded: items.length > SHOWN.unfolded },
  );
}

/** What each series had, for Methods to refer to. */
export function seriesTable(items: Item[]): TableBlock {
  return keyedTable(
    'series',
    'forecast.seriesTable',
    {
      name: message('series.series'),
      from: message('forecast.firstPeriod'),
      to: message('forecast.lastPeriod'),
      length: message('series.length'),
      gaps: message('series.interpolated'),
      season: items.some(({ period }) => period > 1) && message('forecast.season'),
      origins: message('forecast.origins'),
    },
    items.slice(0, SHOWN.overview).map((item) => ({
      name: item.name,
      from: periodAt(item, 0),
      to: periodAt(item, item.observed.length - 1),
      length: item.observed.length,
      gaps: gapCount(item),
      season: message(`forecast.season.${seasonKind(item)}`),
      origins: item.trials[0].length,
    })),
    { notes: cutNote(items), folded: true },
  );
}
