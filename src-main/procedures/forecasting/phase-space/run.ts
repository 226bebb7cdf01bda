import {
  correlationSums,
  findDelays,
  saturation,
  type CorrelationSum,
  type Delays,
} from '@main/core/series/correlation-dimension';
import { fitLinearModel } from '@main/core/series/linear-model';
import { fillGaps } from '@main/core/series/seasonality';
import { volterra } from '@main/core/series/volterra';
import { regressionScores } from '@main/modelling/scoring/regression-scores';
import { indices, thinned } from '@shared/arrays/indices';
import { present, varies } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import type { phaseSpace } from '@shared/procedures/forecasting/phase-space/declaration';
import { calendarOf } from '@shared/structure/calendar';
import { timeColumn } from '@shared/structure/time-column';
import { columnNamed, type NumericColumn } from '@shared/table/table';
import { keyedTable, under } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { untimedWarning } from '../refusals';
import { timelineOf, valuesAlong } from '../timeline';

const FEWEST_VALUES = 60;
const RELIABLE_VALUES = 500;
const MOST_LAG = 1000;
const MOST_DRAWN = 3000;
const TRAINING_SHARE = 0.8;
const FALLBACK_EMBEDDING = 3;
const PREDICTORS = ['forecast.method.volterra', 'response.linear', 'response.persistence'] as const;

function delayChart({ correlations, zero, decay }: Delays, delay: number): ChartBlock {
  const y = [...correlations.subarray(0, Math.max(20, 4 * delay, Math.ceil(1.5 * (zero ?? decay ?? 0))))];
  return {
    type: 'chart',
    id: 'autocorrelation',
    title: message('phase.acf'),
    x: { title: message('series.lag') },
    y: { title: message('series.acf') },
    series: [{ mark: 'line', x: [...y.keys()], y }],
    guides: [
      { along: 'y', at: 0 },
      { along: 'x', at: delay, label: 'τ' },
    ],
  };
}

function dimensionCharts(sums: CorrelationSum[]): ChartBlock[] {
  return [
    {
      type: 'chart',
      id: 'correlation-sums',
      title: message('phase.sums'),
      x: { title: 'ln r' },
      y: { title: 'ln C(r)' },
      series: sums.map(({ embedding, radii, shares }) => {
        const shown = (values: number[]): number[] => values.filter((_, i) => shares[i] > 1e-4).map(Math.log);
        return { mark: 'line', name: `m = ${embedding}`, x: shown(radii), y: shown(shares) };
      }),
    },
    {
      type: 'chart',
      id: 'saturation',
      title: message('phase.saturation'),
      x: { title: message('phase.dimension'), scale: 'category' },
      y: { title: message('phase.correlationDimension') },
      series: [
        {
          mark: 'line-points',
          x: sums.map(({ embedding }) => String(embedding)),
          y: sums.map(({ dimension }) => dimension),
        },
      ],
    },
  ];
}

function attractorChart(values: Float64Array, delay: number): ChartBlock {
  const times = [...thinned(indices(values.length - delay), MOST_DRAWN)];
  return {
    type: 'chart',
    id: 'attractor',
    title: message('phase.attractor'),
    x: { title: 'x(t)' },
    y: { title: `x(t + ${delay})` },
    series: [{ mark: 'points', x: times.map((t) => values[t]), y: times.map((t) => values[t + delay]) }],
  };
}

/** One-step errors on the last fifth, in the order of `PREDICTORS`. A window that spans a gap is not scored. */
function predictionErrors(
  observed: Float64Array,
  values: Float64Array,
  split: number,
  embedding: number,
  delay: number,
): { rmse: number; decibels: number }[] {
  const first = (embedding - 1) * delay + 1;
  const windows = (series: Float64Array, from: number, to: number): Float64Array[] =>
    Array.from({ length: embedding }, (_, lag) => series.slice(from - 1 - lag * delay, to - 1 - lag * delay));
  const given = windows(observed, split, values.length);
  const actual = observed.subarray(split);
  const scored = (series: Float64Array): Float64Array =>
    series.filter((_, t) => [actual, ...given].every((own) => !Number.isNaN(own[t])));
  const predictions = [
    volterra(values, 0, embedding, delay, split).fitted.subarray(split),
    fitLinearModel(windows(values, first, split), values.subarray(first, split))(given),
    given[0],
  ];
  return predictions.map((predicted) => {
    const { rmse, r2 } = regressionScores(scored(actual), scored(predicted));
    return { rmse, decibels: 10 * Math.log10(Math.max(1 - r2, Number.EPSILON)) };
  });
}

function delayRule(given: number | null, { suggested, zero, decay }: Delays): 'given' | 'zero' | 'decay' | 'fallback' {
  if (given !== null) return 'given';
  return suggested === zero ? 'zero' : suggested === decay ? 'decay' : 'fallback';
}

export const run: Procedure<typeof phaseSpace> = (table, options) => {
  const rows = indices(table.rowCount);
  const target = columnNamed(table, options.target[0]) as NumericColumn;
  const calendar = calendarOf(timeColumn(table, options.time), [rows]);
  const observed = valuesAlong(
    timelineOf(calendar, rows, (row) => !Number.isNaN(target.values[row])),
    target,
  );
  const count = present(observed).length;
  if (count < FEWEST_VALUES) throw new UserError('phase.tooShort', { count, min: FEWEST_VALUES });
  const values = fillGaps(observed, 1);
  if (!varies(values)) throw new UserError('fit.constantTarget', { name: target.name });

  // The delay and dimension are found on the training part, since the rest scores the prediction made with them.
  const split = observed.findLastIndex((value, t) => t < TRAINING_SHARE * observed.length && !Number.isNaN(value)) + 1;
  const training = values.subarray(0, split);
  const delays = findDelays(training, Math.min(MOST_LAG, split >> 2));
  const delay = options.delay ?? delays.suggested;
  const room = Math.floor(split / 2 / delay) + 1;
  if (room < Math.max(FALLBACK_EMBEDDING, options.dimension ?? 0)) throw new UserError('phase.delayTooLong', { delay });
  const sums = correlationSums(training, delay, Math.min(options.maxDimension, room));
  const level = saturation(sums);
  const embedding = options.dimension ?? level?.embedding ?? FALLBACK_EMBEDDING;
  const errors = predictionErrors(observed, values, split, embedding, delay);

  const gaps = observed.length - count;
  const blocks: Block[] = [
    {
      type: 'note',
      id: 'verdict',
      tone: level ? 'plain' : 'warning',
      text: message(level ? 'phase.levels' : 'phase.neverLevels'),
    },
    keyedTable(
      'embedding',
      'phase.parameters',
      {
        periods: under(
          'series.length',
          message('stat.total'),
          message('phase.training'),
          message('series.interpolated'),
        ),
        zero: message('phase.firstZero'),
        decay: message('phase.firstDecay'),
        delay: message('phase.delay'),
        embedding: message('phase.dimension'),
        dimension: message('phase.correlationDimension'),
      },
      [
        {
          periods: [observed.length, split, gaps],
          zero: delays.zero ?? null,
          decay: delays.decay ?? null,
          delay,
          embedding,
          dimension: level?.dimension ?? null,
        },
      ],
      { notes: sentenceIf(options.delay === null && delay !== delays.zero, 'phase.slowTail') },
    ),
    keyedTable(
      'prediction',
      'phase.prediction',
      { name: message('forecast.method'), rmse: message('forecast.rmse'), decibels: message('phase.decibels') },
      errors.map((own, i) => ({ name: message(PREDICTORS[i]), ...own })),
      { notes: [message('phase.predictionNote')] },
    ),
    delayChart(delays, delay),
    ...dimensionCharts(sums),
    attractorChart(values, delay),
  ];
  return {
    blocks,
    methods: [
      ...untimedWarning(calendar),
      ...sentenceIf(gaps > 0, 'phase.gaps', { count: gaps }),
      message('phase.methods.split', { count: split, total: observed.length }),
      message(`phase.methods.delay.${delayRule(options.delay, delays)}`, { delay }),
      message('phase.methods.sums', { most: sums.length }),
      message(`phase.methods.embedding.${options.dimension ? 'given' : level ? 'found' : 'fallback'}`, { embedding }),
      message('phase.methods.prediction'),
    ],
    reading: [
      level ? message('phase.reading.levels', level) : message('phase.reading.neverLevels', { most: sums.length }),
      message('phase.reading', { rmse: errors[0].rmse, linear: errors[1].rmse, persistence: errors[2].rmse }),
    ],
    measures: {
      delay,
      firstZero: delays.zero ?? NaN,
      embedding,
      correlationDimension: level?.dimension ?? NaN,
      errorDb: errors[0].decibels,
      linearErrorDb: errors[1].decibels,
    },
    warnings: [
      ...untimedWarning(calendar),
      ...sentenceIf(gaps > 0, 'phase.gaps', { count: gaps }),
      ...sentenceIf(count < RELIABLE_VALUES, 'phase.unreliable', { count, min: RELIABLE_VALUES }),
    ],
  };
};
