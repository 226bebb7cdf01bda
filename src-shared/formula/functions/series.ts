import { UserError } from '../../errors';
import { groupRows } from '../../table/row-order';
import { rowsWhere } from '../../table/rows';
import { ROW_FLAG } from '../../table/table';
import { operators } from '../operators';
import { gather, numbersOf, numberVector, type Rows, type Vector } from '../vector';
import type { FormulaFunction, FormulaFunctions } from './definition';

/**
 * The rows of each series, top to bottom. A total is no step in its parts' series, though in a panel the totals
 * form series of their own. Deselected rows stay, or last year would become the year before.
 */
function seriesOf(groups: Vector[], { rowCount, rowFlags }: Rows): Int32Array[] {
  const isTotal = (row: number): boolean => Boolean((rowFlags?.[row] ?? 0) & ROW_FLAG.total);
  const parts = rowsWhere(rowCount, (row) => !isTotal(row));
  const totals = groups.length > 0 ? rowsWhere(rowCount, isTotal) : new Int32Array();
  return [parts, totals].flatMap((rows) => (rows.length > 0 ? groupRows(rows, groups) : []));
}

/** Each row's value of x from another place in its series. */
function shifted(x: Vector, series: Int32Array[], placeFor: (place: number) => number): Vector {
  const sources = new Int32Array(x.values.length).fill(-1);
  for (const rows of series) rows.forEach((row, place) => (sources[row] = rows[placeFor(place)] ?? -1));
  return gather(
    [x],
    () => 0,
    (row) => sources[row],
  );
}

/** The count of steps may be left out before a group: LAG(x, region). */
function stepping(
  parameters: string,
  compute: (x: Vector, steps: number, series: Int32Array[]) => Vector,
): FormulaFunction {
  return {
    parameters,
    reads: 'order',
    apply([x, ...rest], rows) {
      const hasSteps = rest[0]?.constant !== undefined || !parameters.includes('[steps]');
      const steps = hasSteps ? rest[0].constant : 1;
      if (typeof steps !== 'number' || !Number.isInteger(steps) || steps < 1) throw new UserError('formula.needsSteps');
      return compute(x, steps, seriesOf(rest.slice(hasSteps ? 1 : 0), rows));
    },
  };
}

const STEPS = 'x, [steps], [group…]';
const lag = (x: Vector, steps: number, series: Int32Array[]): Vector => shifted(x, series, (place) => place - steps);

/** Sums over the last `width` rows in linear time, from sums within blocks, so that no rounding error builds up. */
function movingAverage(x: Vector, width: number, series: Int32Array[]): Vector {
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
      if (place >= width - 1) sums[rows[place]] = sum + toBlockEnd[place - width + 1];
    }
  }
  return numberVector(values.length, (row) => sums[row] / width);
}

function runningSum([x, ...groups]: Vector[], rows: Rows): Vector {
  const values = numbersOf(x);
  const sums = new Float64Array(values.length).fill(NaN);
  for (const series of seriesOf(groups, rows)) {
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
  MOVAVG: stepping('x, rows, [group…]', movingAverage),
  CUMSUM: { parameters: 'x, [group…]', reads: 'order', apply: runningSum },
  FIRST: {
    parameters: 'x, [group…]',
    reads: 'order',
    apply: ([x, ...groups], rows) => shifted(x, seriesOf(groups, rows), () => 0),
  },
  ROW: { parameters: '', reads: 'order', apply: (_, { rowCount }) => numberVector(rowCount, (row) => row + 1) },
} satisfies FormulaFunctions;
