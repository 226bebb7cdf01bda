import { UserError } from '../../errors';
import { operators } from '../operators';
import { seriesRows, type SeriesRows } from '../series-rows';
import { gather, numbersOf, numberVector, type Rows, type Vector } from '../vector';
import type { FormulaFunction, FormulaFunctions } from './definition';

function fromRows(x: Vector, sources: Int32Array): Vector {
  return gather(
    [x],
    () => 0,
    (row) => sources[row],
  );
}

/** Each row's value of x so many periods earlier in its series. */
function lag(x: Vector, steps: number, { series, periods }: SeriesRows): Vector {
  const sources = new Int32Array(x.values.length).fill(-1);
  for (const rows of series) {
    let place = 0;
    for (const row of rows) {
      while (periods[rows[place]] < periods[row] - steps) place++;
      if (periods[rows[place]] === periods[row] - steps) sources[row] = rows[place];
    }
  }
  return fromRows(x, sources);
}

function first([x, ...groups]: Vector[], rows: Rows): Vector {
  const sources = new Int32Array(x.values.length).fill(-1);
  for (const own of seriesRows(groups, rows).series) for (const row of own) sources[row] = own[0];
  return fromRows(x, sources);
}

/** The count of steps may be left out before a group: LAG(x, region). */
function stepping(
  parameters: string,
  compute: (x: Vector, steps: number, series: SeriesRows) => Vector,
): FormulaFunction {
  return {
    parameters,
    reads: 'series',
    apply([x, ...rest], rows) {
      const hasSteps = rest[0]?.constant !== undefined || !parameters.includes('[steps]');
      const steps = hasSteps ? rest[0].constant : 1;
      if (typeof steps !== 'number' || !Number.isInteger(steps) || steps < 1) throw new UserError('formula.needsSteps');
      return compute(x, steps, seriesRows(rest.slice(hasSteps ? 1 : 0), rows));
    },
  };
}

const STEPS = 'x, [steps], [group…]';

/** Sums over the last `width` periods in linear time, from sums within blocks, so that no rounding error builds up. */
function movingAverage(x: Vector, width: number, { series, periods }: SeriesRows): Vector {
  const values = numbersOf(x);
  const sums = new Float64Array(values.length).fill(NaN);
  const toBlockEnd = new Float64Array(values.length + 1);
  for (const rows of series) {
    for (let place = rows.length - 1, sum = 0; place >= 0; place--) {
      sum = values[rows[place]] + ((place + 1) % width === 0 ? 0 : sum);
      toBlockEnd[place] = place % width === 0 ? 0 : sum;
    }
    for (let place = 0, sum = 0; place < rows.length; place++) {
      sum = values[rows[place]] + (place % width === 0 ? 0 : sum);
      if (periods[rows[place]] - periods[rows[place - width + 1]] === width - 1)
        sums[rows[place]] = sum + toBlockEnd[place - width + 1];
    }
  }
  return numberVector(values.length, (row) => sums[row] / width);
}

function runningSum([x, ...groups]: Vector[], rows: Rows): Vector {
  const values = numbersOf(x);
  const sums = new Float64Array(values.length).fill(NaN);
  for (const series of seriesRows(groups, rows).series) {
    let sum = 0;
    for (const row of series) if (!Number.isNaN(values[row])) sums[row] = sum += values[row];
  }
  return numberVector(values.length, (row) => sums[row]);
}

export const seriesFunctions = {
  LAG: stepping(STEPS, lag),
  LEAD: stepping(STEPS, (x, steps, series) => lag(x, -steps, series)),
  DIFF: stepping(STEPS, (x, steps, series) => operators['-'](x, lag(x, steps, series))),
  GROWTHRATE: stepping(STEPS, (x, steps, series) => {
    const [now, before] = [numbersOf(x), numbersOf(lag(x, steps, series))];
    return numberVector(now.length, (row) => (now[row] - before[row]) / Math.abs(before[row]));
  }),
  MOVAVG: stepping('x, periods, [group…]', movingAverage),
  CUMSUM: { parameters: 'x, [group…]', reads: 'series', apply: runningSum },
  FIRST: { parameters: 'x, [group…]', reads: 'series', apply: first },
  ROW: { parameters: '', reads: 'order', apply: (_, { rowCount }) => numberVector(rowCount, (row) => row + 1) },
} satisfies FormulaFunctions;
