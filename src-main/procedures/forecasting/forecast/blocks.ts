import { message, sentenceIf } from '@shared/locales/text';
import type { Block, NoteBlock, TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import {
  methodName,
  methodsUsed,
  type ForecastOptions,
  type Method,
} from '@shared/procedures/forecasting/forecast/declaration';
import { tableBlock } from '../../common/tables';
import { TONES } from '../standing';
import { tickAt, timeAxis } from '../timeline';
import { periodAt, type Item } from './item';
import { BOUNDS } from './methods/method';
import { judge, type Judgement, type Scores } from './scores';

const SHOWN = { history: 120, horizons: 6, overview: 1000, unfolded: 30 };

export function verdictNote(
  { standing, rival, error, rivalError, count }: Judgement,
  options: ForecastOptions,
): NoteBlock {
  const values = { method: methodName(options.method, options), rival: methodName(rival, options), error, rivalError };
  const text = count < 2 ? message('forecast.verdict.untested') : message(`forecast.verdict.${standing}`, values);
  return { type: 'note', id: 'verdict', tone: TONES[standing], text };
}

export function forecastTable(item: Item): TableBlock {
  const { observed, points, season } = item;
  const bounds = (['forecast.interval80', 'forecast.interval95'] as const).flatMap((group) =>
    (['series.lower', 'series.upper'] as const).map((label) => ({ label: message(label), group: message(group) })),
  );
  return tableBlock(
    `forecast${item.suffix}`,
    message('forecast.table', { name: item.name }),
    [{ label: item.calendar.title }, message('series.forecast'), ...bounds],
    Array.from(points, (point, step) => [
      periodAt(item, observed.length + step),
      point,
      ...BOUNDS.map((bound) => item[bound][step]),
    ]),
    {
      notes: season ? [message('forecast.seasonFound', { period: season })] : [],
      folded: points.length > SHOWN.unfolded,
    },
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
export function backtestTables(scores: Scores[], options: ForecastOptions, isPooled: boolean): Block[] {
  const names = methodsUsed(options).map((method) => methodName(method, options));
  const [origins, steps] = [scores[0].byOrigin.length, scores[0].bySteps.length];
  if (origins === 0) return [];
  const measures = isPooled ? (['mase', 'smape'] as const) : (['mase', 'smape', 'mae', 'rmse'] as const);
  return [
    tableBlock(
      'backtest',
      'forecast.backtest',
      [
        message('forecast.method'),
        ...measures.map((name) => ({
          label: message(`forecast.${name}`),
          format: name === 'smape' ? ('percent' as const) : undefined,
        })),
      ],
      scores.map((own, i) => [names[i], ...measures.map((name) => own[name])]),
      {
        notes: [
          message(isPooled ? 'forecast.backtestPooled' : 'forecast.backtestNote', { origins, steps }),
          ...sentenceIf(steps < options.horizon, 'forecast.backtestShort', { steps }),
        ],
      },
    ),
    tableBlock(
      'backtest-steps',
      'forecast.bySteps',
      [message('forecast.step'), ...names.map((label) => ({ label }))],
      scores[0].bySteps.map((_, step) => [step + 1, ...scores.map(({ bySteps }) => bySteps[step])]),
      { folded: true },
    ),
  ];
}

export function overviewTable(items: Item[], options: ForecastOptions): TableBlock {
  const methods = methodsUsed(options);
  const labels = [
    'series.series',
    'forecast.lastPeriod',
    'forecast.lastValue',
    'forecast.next',
    'forecast.final',
  ] as const;
  const compared = [...new Set<Method>([methods[0], 'naive', 'drift'])];
  return tableBlock(
    'overview',
    'forecast.overview',
    [
      ...labels.map((key) => message(key)),
      ...compared.map((method) => ({ label: methodName(method, options), group: message('forecast.mase') })),
      message('forecast.standing'),
    ],
    items
      .slice(0, SHOWN.overview)
      .map((item) => [
        item.name,
        periodAt(item, item.observed.length - 1),
        item.observed.at(-1)!,
        item.points[0],
        item.points.at(-1)!,
        ...compared.map((method) => item.scores[methods.indexOf(method)].mase),
        message(`series.standing.${judge([item.scores], methods, 1, options.horizon).standing}`),
      ]),
    {
      notes: sentenceIf(items.length > SHOWN.overview, 'forecast.overviewCut', { count: SHOWN.overview }),
      folded: items.length > SHOWN.unfolded,
    },
  );
}
