import { buildChart, rowsBehind } from '@main/procedures/charts/build-chart';
import { MOST_MARKS, peaksOf, thinPoints } from '@main/procedures/charts/thinning';
import { CHART_TYPES, chartBuilder } from '@shared/charts/builder';
import { dataBehind } from '@shared/charts/chart-data';
import { figureNotes, figureOf } from '@shared/charts/figure';
import { UserError } from '@shared/errors';
import { chartSchema } from '@shared/output/chart';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { dateColumn, numberColumn, ROW_FLAG, tableOf, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const requestOf = (table, given) => ({
  table,
  spec: resolveOptions(chartBuilder, given, { variables: table.columns, rowCount: table.rowCount }),
});
const chartOf = (table, given) => buildChart(requestOf(table, given));
const notesOf = (chart) => figureNotes(figureOf(chart), 'en').join(' ');

const YEARS = [2011, 2012, 2013, 2015, 2016, 2018, 2019, 2020, 2021, 2024];
const OUTPUT = [3.1, 4, 4.4, 6.8, 7.1, 11.2, 12.9, 14.1, 18.3, 27.5];
const growth = tableOf([numberColumn('year', YEARS), numberColumn('y', OUTPUT, { label: 'Output', unit: 't' })]);
const panel = {
  ...tableOf([
    textColumn('region', ['全国', '北京', '北京', '上海', '上海', '上海', null]),
    dateColumn(
      'year',
      [2020, 2020, 2019, 2019, 2020, 2020, 2020].map((year) => Date.UTC(year, 0)),
      'year',
    ),
    numberColumn('gdp', [100, 30, 10, 30, 40, 50, 7]),
  ]),
  rowFlags: Uint8Array.of(ROW_FLAG.total, 0, 0, 0, 0, 0, 0),
};

test('lines run in time order, leave totals out, and say what was averaged or missing', () => {
  const chart = chartOf(panel, { x: ['year'], y: ['gdp'], colour: ['region'] });
  expect(chart.series.map(({ name, x, y }) => [name, x, y])).toEqual([
    ['北京', [2019, 2020], [10, 30]],
    ['上海', [2019, 2020], [30, 45]],
  ]);
  expect(notesOf(chart)).toMatch(/1 total.*1 row with a missing.*are means/);
});

test('parts of a whole are summed, and shares add up to one', () => {
  const bars = chartOf(panel, { type: 'bar', x: ['year'], y: ['gdp'], colour: ['region'], stacking: 'percent' });
  expect(bars.series.map(({ y }) => y)).toEqual([
    [0.25, 0.25],
    [0.75, 0.75],
  ]);
  expect(chartOf(panel, { type: 'pie', x: ['region'], y: ['gdp'] }).series[0].y).toEqual([40, 120]);
  expect(chartOf(panel, { type: 'bar', x: ['region'] }).series[0].y).toEqual([2, 3]);
  expect(chartOf(panel, { type: 'heatmap', x: ['year'], y: ['region'], z: ['gdp'] }).series[0].z).toEqual([
    [10, 30],
    [30, 45],
  ]);
});

// R 4.5: predict() of lm(y ~ x), lm(y ~ poly(x, 2)), lm(log(y) ~ x) and loess(y ~ x, span = 0.6, degree = 1, surface = "direct").
test.each([
  ['linear', [0.707955252, 11.980546924, 23.253138595]],
  ['quadratic', [3.52825856, 9.884572811, 27.297687751]],
  ['exponential', [3.256385259, 9.703215511, 28.913160989]],
  ['smooth', [3.037165388, 10.18529242, 27.260277047]],
])('the %s fit agrees with R', (fit, expected) => {
  const chart = chartOf(growth, { type: 'scatter', x: ['year'], y: ['y'], fit });
  expect([0, 30, 60].map((step) => chart.series[1].y[step])).toEqual(expected.map((value) => expect.closeTo(value, 6)));
  expect(chart.y.title).toBe('Output (t)');
});

// R 4.5: quantile(c(y, 90), type = 6) and t.test(y).
test('boxes and error bars agree with R', () => {
  const [box] = chartOf(tableOf([numberColumn('y', [...OUTPUT, 90])]), { type: 'box', y: ['y'] }).series;
  expect([box.boxes, box.outliers]).toEqual([[[3.1, 4.4, 11.2, 18.3, 27.5]], [[90]]]);
  expect(chartOf(growth, { type: 'error-bars', y: ['y'] }).series[0].errors[0]).toBeCloseTo(5.471864684, 3);
});

test('a selected mark gives every row behind it', () => {
  const request = requestOf(panel, { type: 'bar', x: ['region'], y: ['gdp'] });
  expect([...rowsBehind({ ...request, points: [[0, 1]] })]).toEqual([3, 4, 5]);
});

test('many points are thinned, the chart says so, and no row or outlier is lost', () => {
  const wave = (step) =>
    Float64Array.from({ length: 50_000 }, (_, i) => Math.sin(i * step) + Math.sin(i * step * Math.E));
  const table = tableOf([numberColumn('a', wave(1)), numberColumn('b', wave(0.37).with(123, 9))]);
  const request = requestOf(table, { type: 'scatter', x: ['a'], y: ['b'] });
  const chart = buildChart(request);
  const [{ y }] = chart.series;
  expect(y.length).toBeLessThanOrEqual(MOST_MARKS);
  expect(notesOf(chart)).toContain('stand for 50,000');
  const line = chartOf(table, { x: ['a'], y: ['b'] });
  expect([line.series[0].y.length <= MOST_MARKS, line.series[0].y.includes(9), notesOf(line)]).toEqual([
    true,
    true,
    expect.stringContaining('Thinned'),
  ]);
  expect([...rowsBehind({ ...request, points: [[0, y.indexOf(9)]] })]).toEqual([123]);
  expect(rowsBehind({ ...request, points: y.map((_, point) => [0, point]) })).toHaveLength(50_000);
});

test('thinning keeps the extremes, and accounts for every point', async () => {
  const values = fc.array(fc.double({ min: -1e300, max: 1e300, noNaN: true }), { minLength: 50, maxLength: 400 });
  await fc.assert(
    fc.property(values, (list) => {
      const [rows, y] = [Int32Array.from(list.keys()), Float64Array.from(list)];
      const kept = peaksOf(rows, Float64Array.from(rows), y, { start: 0, width: list.length / 5, count: 5 }).map(
        (at) => list[at],
      );
      expect([Math.min(...kept) + 0, Math.max(...kept) + 0]).toEqual([Math.min(...list) + 0, Math.max(...list) + 0]);
      const { counts } = thinPoints([Float64Array.from(list), Float64Array.from(list).reverse()], 40);
      expect([counts.length <= 40, counts.reduce((sum, count) => sum + count)]).toEqual([true, list.length]);
    }),
    { numRuns: 30 },
  );
});

test('every type gives a valid chart or a message, whatever the data', async () => {
  const cell = fc.oneof(fc.constantFrom(NaN, 0, 1, -1, 1e300), fc.double({ min: -9, max: 9, noNaN: true }));
  const rows = fc.array(fc.tuple(cell, cell, cell, fc.constantFrom('p', 'q', null)), { maxLength: 12 });
  await fc.assert(
    fc.property(fc.constantFrom(...CHART_TYPES), rows, (type, data) => {
      const numbers = ['a', 'b', 'c'].map((name, at) =>
        numberColumn(
          name,
          data.map((row) => row[at]),
        ),
      );
      const table = tableOf([
        ...numbers,
        textColumn(
          'g',
          data.map((row) => row[3]),
        ),
      ]);
      const all = {
        x: ['a'],
        y: type === 'radar' || type === 'matrix' ? ['a', 'b', 'c'] : ['b'],
        secondY: ['c'],
        z: ['c'],
        size: ['c'],
        colour: ['g'],
      };
      const given = Object.entries(all).filter(([role]) => chartBuilder.options[role].when({ type }));
      try {
        const chart = chartSchema.parse(
          JSON.parse(JSON.stringify(chartOf(table, { type, ...Object.fromEntries(given) }))),
        );
        return !/NaN|Infinity/.test(notesOf(chart)) && dataBehind(figureOf(chart), 'zh').rowCount >= 0;
      } catch (error) {
        if (error instanceof UserError) return true;
        throw error;
      }
    }),
    { numRuns: 400 },
  );
  expect(() => chartOf(panel, { type: 'pie', x: ['region'], colour: ['year'] })).toThrow('Pie does not use Colour');
  expect(() => chartOf(panel, { type: 'histogram', x: ['region'] })).toThrow('needs numbers');
});

test('the data behind a chart has a row for each point, under the axes’ titles', () => {
  const { columns } = dataBehind(figureOf(chartOf(panel, { x: ['year'], y: ['gdp'], colour: ['region'] })), 'en');
  expect(columns.map(({ name, values }) => [name, [...values]])).toEqual([
    ['Series', ['北京', '北京', '上海', '上海']],
    ['year', [2019, 2020, 2019, 2020]],
    ['gdp', [10, 30, 30, 45]],
  ]);
});

function grouped(sizes: number[]) {
  const groups = sizes.flatMap((size, group) => Array.from({ length: size }, () => group));
  // The largest group is the most tightly packed.
  const spread = (name, turn) =>
    numberColumn(
      name,
      groups.map((group, row) => Math.sin(row * turn) * 10 ** group),
    );
  return tableOf([
    textColumn('g', groups.map(String)),
    spread('a', 1),
    spread('b', 2.1),
    spread('c', 3.7),
    spread('d', 5.3),
  ]);
}

test.each([
  { type: 'scatter', x: ['a'], y: ['b'] },
  { type: 'matrix', y: ['a', 'b', 'c'] },
  { type: 'scatter3d', x: ['a'], y: ['b'], z: ['c'] },
])('a thinned $type keeps the shares of its groups, and every row behind a point', (spec) => {
  const request = requestOf(grouped([7000, 2000, 1000]), { ...spec, colour: ['g'] });
  const series = buildChart(request).series.slice(0, 3);
  const total = series.reduce((sum, { x }) => sum + x.length, 0);
  expect(total).toBeLessThanOrEqual(MOST_MARKS);
  expect(series.map(({ x }) => x.length / total)).toEqual([0.7, 0.2, 0.1]);
  const points = series.flatMap(({ x }, list) => x.map((_, point) => [list, point]));
  expect(rowsBehind({ ...request, points })).toHaveLength(10_000);
});

test('a matrix of a few hundred rows shows them all', () => {
  const { series, notes } = chartOf(grouped([250, 80, 70]), { type: 'matrix', y: 'abcd'.split(''), colour: ['g'] });
  expect(new Set(series.map(({ x }) => x.length))).toEqual(new Set([250, 80, 70]));
  expect(notes).toEqual([]);
});

test('the note counts the rows that lack a y as well', () => {
  const table = tableOf([
    numberColumn('x', [NaN, 2, 3, 4, 5]),
    numberColumn('a', [1, NaN, NaN, 4, 5]),
    numberColumn('b', [1, NaN, 3, 4, 5]),
  ]);
  expect(notesOf(chartOf(table, { type: 'scatter', x: ['x'], y: ['a'] }))).toMatch(
    /^3 rows with missing values are not drawn.$/,
  );
  expect(notesOf(chartOf(table, { type: 'line', x: ['x'], y: ['a', 'b'] }))).toMatch(/^2 rows with.* 1 row lacks some/);
});

test('a heat map of several Y says that it does not draw a Z', () => {
  expect(notesOf(chartOf(grouped([3]), { type: 'heatmap', x: ['g'], y: ['a', 'b'], z: ['c'] }))).toContain(
    '“c” is not drawn',
  );
});

test.each([
  [600, 'month'],
  [20_000, 'day'],
])('%i bars by %s go on a date axis, and keep the highest', (length, unit) => {
  const steps = [...Array(length).keys()];
  const table = tableOf([
    dateColumn(
      't',
      steps.map((step) => (unit === 'day' ? Date.UTC(1960, 0, 1 + step) : Date.UTC(1960, step))),
      unit,
    ),
    numberColumn(
      'rain',
      steps.map((step) => (step === 333 ? 99 : step % 7)),
    ),
  ]);
  const chart = chartOf(table, { type: 'bar', x: ['t'], y: ['rain'] });
  expect(chart.x.scale).toBe('date');
  expect(chart.series[0].y).toContain(99);
  expect(chart.series[0].y.length).toBeLessThanOrEqual(MOST_MARKS);
});
