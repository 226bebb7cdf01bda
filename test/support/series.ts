import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from '@main/formats/read-table';
import { runProcedure } from '@main/procedures/run-procedure';
import { importOptionsSchema } from '@shared/import/options';
import { silentContext } from '@shared/jobs/context';
import { takeRows } from '@shared/table/rows';
import { columnNamed, numberColumn, tableOf, type Table } from '@shared/table/table';

export function henon(count: number) {
  let [x, y] = [0.1, 0];
  return new Float64Array(count + 100).map(() => ([x, y] = [1 - 1.4 * x * x + y, 0.3 * x])[0]).slice(100);
}

/** The x of the Lorenz system (10, 28, 8/3) every 0.02, by the fourth-order Runge-Kutta method. */
export function lorenz(count: number) {
  const step = 0.02;
  const slope = ([x, y, z]: number[]) => [10 * (y - x), x * (28 - z) - y, x * y - (8 / 3) * z];
  let state = [1, 1, 1];
  const ahead = (by: number[], share: number) => slope(state.map((value, i) => value + share * step * by[i]));
  const advance = () => {
    const a = slope(state);
    const b = ahead(a, 0.5);
    const c = ahead(b, 0.5);
    const d = ahead(c, 1);
    state = state.map((value, i) => value + (step * (a[i] + 2 * b[i] + 2 * c[i] + d[i])) / 6);
    return state[0];
  };
  return new Float64Array(count + 1000).map(advance).slice(1000);
}

export async function phaseMeasures(values: Float64Array) {
  const table = tableOf([numberColumn('x', values)]);
  const { result } = await runProcedure({ procedure: 'phase-space', table, options: { target: ['x'] } }, silentContext);
  return result.measures;
}

export async function readFile(path: string) {
  return (await readTable(path, importOptionsSchema.parse({}), silentContext)).table;
}

/** Forecasts the training parts of a collection in long form (series, t, value, part), and scores the test parts. */
export async function scoreCollection(table: Table, options = {}) {
  const [names, times, values, parts] = ['series', 't', 'value', 'part'].map((name) => columnNamed(table, name).values);
  const rows = Array.from(names, (_, row) => row);
  const training = takeRows(table, Int32Array.from(rows.filter((row) => parts[row] === 'train')));
  const horizon = rows.filter((row) => names[row] === names[0] && parts[row] === 'test').length;
  const before = process.cpuUsage();
  const run = await runProcedure(
    {
      procedure: 'forecast',
      table: training,
      options: { target: ['value'], time: ['t'], by: ['series'], horizon, ...options },
    },
    silentContext,
  );
  const { user, system } = process.cpuUsage(before);
  const made = Object.fromEntries(run.table.columns.map((column) => [column.name, column.values]));
  const rowsOf = Map.groupBy(rows, (row) => names[row]);
  const scores = { smape: 0, mase: 0, coverage80: 0, coverage95: 0 };
  made.forecast.forEach((point, at) => {
    const own = rowsOf.get(made.series[at]);
    const past = own.filter((row) => parts[row] === 'train').map((row) => values[row]);
    const scale = past.slice(1).reduce((sum, value, t) => sum + Math.abs(value - past[t]), 0) / (past.length - 1);
    const actual = values[own.find((row) => times[row] === made.t[at])];
    const count = made.forecast.length;
    scores.smape += (200 * Math.abs(actual - point)) / (Math.abs(actual) + Math.abs(point)) / count;
    scores.mase += Math.abs(actual - point) / scale / count;
    for (const level of [80, 95]) {
      scores[`coverage${level}`] +=
        Number(actual >= made[`lower${level}`][at] && actual <= made[`upper${level}`][at]) / count;
    }
  });
  return { ...scores, series: run.result.measures.series, seconds: (user + system) / 1e6 };
}

export const m3 = (shared: string) => readFile(join(shared, 'data', 'forecast', 'm3-yearly.csv'));
export const chineseSeries = (shared: string) => readFile(join(shared, 'data', 'forecast', 'china-yearly.csv'));
export const m3Peers = (shared: string) =>
  JSON.parse(readFileSync(join(shared, 'data', 'forecast', 'peers.json'), 'utf8')).peers;

/** Trained on 1979 to 1985 and tested on the last three years. */
export async function fuldaMeasures(shared: string) {
  const table = await readFile(join(shared, 'data', 'field', 'fulda-rainfall-runoff.csv'));
  const options = { target: ['Q'], time: ['date'], rainfall: ['Prec'], testFrom: '1986-01-01' };
  return (await runProcedure({ procedure: 'response', table, options }, silentContext)).result.measures;
}

/** Liu Sifeng's textbook example of GM(1,1), and its coefficients as quoted to four decimals. */
export const GREY_EXAMPLE = { values: [2.874, 3.278, 3.337, 3.39, 3.679], a: -0.0372, b: 3.0653 };
