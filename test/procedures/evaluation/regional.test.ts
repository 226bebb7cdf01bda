import { createRandom } from '@main/core/random';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { provinces } from '@shared/regions/provinces';
import { takeRows } from '@shared/table/rows';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../support';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const INDICATORS = { a: [0, 1, 0.5, 0.2], b: [1, 0, 0.5, 0.9], c: [0, 1, 0.25, 0.4], d: [1, 0, 0.3, 0.1] };
const index = (options) => analyse('composite', tableWith(INDICATORS), options);

test('AHP multiplies the weights down its levels, and says when judgements contradict each other', async () => {
  const { measures } = await index({
    weighting: 'ahp',
    groups: 'G: a, b',
    judgements: 'G > c: 2; d > G: 1/2; c > d: 1; b > a: 3',
  });
  expect(Object.keys(INDICATORS).map((name) => measures[`${name}.weight`])).toEqual(near([0.125, 0.375, 0.25, 0.25]));
  const circular = await index({
    variables: ['a', 'b', 'c'],
    weighting: 'ahp',
    judgements: 'a > b: 5; b > c: 5; c > a: 5; e > a: 2',
  });
  expect(circular.measures.lambdaMax).toBeCloseTo(1 + 5 + 1 / 5, 9);
  expect(circular.readingText + circular.warningText).toMatch(/not reliable.*e > a/);
  await expect(index({ weighting: 'ahp', judgements: 'a > b: 3; b > a: 3' })).rejects.toThrow('not reciprocals');
  await expect(index({ weighting: 'ahp', judgements: 'a > b: 30' })).rejects.toThrow('1/9 to 9');
});

test('fuzzy scoring grades by the greatest membership', async () => {
  const { block, saved } = await index({ variables: ['a', 'c'], weights: [3, 1], scoring: 'fuzzy', bands: [0.5] });
  // The midpoints are 0.25 and 0.75: 0.5 belongs half to each grade, and 0.25 wholly to the lower.
  expect(
    block('index')
      .rows.find(([row]) => row === '3')
      .slice(1, 4),
  ).toEqual(near([0.625, 0.375, 0.4375]));
  expect(saved('grade')).toEqual([1, 2, 1, 1]);
});

test('the ranks under another weighting are those of a run with it', async () => {
  const [{ block }, equal] = [await index({}), await index({ weighting: 'equal' })];
  expect(block('ranks-by-weighting').rows.map((row) => row.at(-1))).toEqual(
    block('ranks-by-weighting').rows.map(([row]) => equal.saved('rank')[row - 1]),
  );
});

test('coupling rescales raw figures, and takes scores as they are', async () => {
  const scores = await analyse('coupling', tableWith({ u: [0.36, 0, 1, NaN], v: [0.36, 0, 0.25, 1] }));
  expect([scores.saved('D').slice(0, 3), scores.saved('coupling_grade')]).toEqual([
    near([0.6, 0, Math.SQRT1_2]),
    [7, 1, 8, NaN],
  ]);
  const raw = await analyse('coupling', tableWith({ u: [-5, 0, 5], v: [10, 20, 30] }));
  expect(raw.saved('T')).toEqual(near([0.01, 0.5, 0.99]));
});

test('weighted decompositions add up, and equal those of the rows repeated', async () => {
  const random = createRandom(2);
  const each = (make) => Array.from({ length: 25 }, (_, row) => make(row));
  const columns = {
    x: each((row) => Math.floor(random() * 9) + (row % 3)).with(0, 0),
    zone: each((row) => 'ABC'[row % 3]),
    people: each(() => 1 + Math.floor(random() * 4)),
  };
  const options = { variables: ['x'], group: ['zone'] };
  const { measures } = await analyse('inequality', tableWith(columns), { ...options, population: ['people'] });
  const repeated = takeRows(
    tableWith(columns),
    columns.people.flatMap((count, row) => Array(count).fill(row)),
  );
  const x = [...repeated.columns[0].values];
  const gini = sum(x.flatMap((a) => x.map((b) => Math.abs(a - b)))) / (2 * x.length * sum(x));
  expect([
    measures.gini,
    measures.giniWithin + measures.giniBetween + measures.transvariation,
    measures.theilWithin + measures.theilBetween,
  ]).toEqual(near([gini, gini, measures.theil]));
  expect((await analyse('inequality', repeated, options)).measures).toMatchObject(
    near({ ...measures, n: x.length, 'x.n': x.length }),
  );
});

test('a density has an area of 1, and negative amounts are refused', async () => {
  const { block } = await analyse('inequality', tableWith({ x: [10, 11, 13, 14, 20, 12] }));
  const [{ x, y }] = block('density:x').series;
  expect(sum(y) * (x[1] - x[0])).toBeCloseTo(1, 2);
  await expect(analyse('inequality', tableWith({ x: [1, -2, 3] }))).rejects.toThrow('negative');
});

test('a period whose gaps cannot be measured is named', async () => {
  const table = tableWith({
    region: ['a', 'b', 'a', 'b', 'a', 'b'],
    year: [2020, 2020, 2021, 2021, 2022, 2022],
    x: [0, 0, 1, 3, 5, NaN],
  });
  const { measures, methodsText } = await analyse('inequality', table, {
    variables: ['x'],
    by: ['region'],
    time: ['year'],
  });
  expect(measures.gini).toBeCloseTo(0.25, 12);
  expect(methodsText).toContain('No measures of x were computed for 2020, 2022,');
});

const mainland = provinces().slice(0, 31);
const eastward = tableWith({
  地区: mainland.map(({ region }) => region.name[1]),
  value: mainland.map(({ capital }) => capital[0]),
});
const MORAN = { by: ['地区'], variables: ['value'], permutations: 199 };

test('Hainan is joined to Guangdong or left out, and the order of the rows changes nothing', async () => {
  const [joined, apart] = [
    await analyse('moran', eastward, MORAN),
    await analyse('moran', eastward, { ...MORAN, islands: 'leave-out' }),
  ];
  expect([joined.measures.n, apart.measures.n, joined.measures.permutationP]).toEqual([31, 30, 0.01]);
  expect(joined.methodsText + apart.methodsText).toMatch(/海南–广东.*海南 had no neighbour/);
  const reversed = await analyse('moran', takeRows(eastward, [...mainland.keys()].reverse()), MORAN);
  expect(reversed.saved('local_p').reverse()).toEqual(joined.saved('local_p'));
});

test('a matrix is matched by region in any order and spelling, and need not be symmetric', async () => {
  const table = tableWith({ 地区: ['北京', '天津', '河北', '山西'], value: [1, 2, 3, 6] });
  // Each looks only to the next, and the last to the first.
  const ring = {
    name: ['山西省', '北京市', '天津市', '河北省'],
    Hebei: [0, 0, 7, 0],
    Beijing: [1, 9, 0, 0],
    Tianjin: [0, 2, 0, 0],
    Shanxi: [0, 0, 0, 1],
  };
  const run = (columns) =>
    runProcedure(
      {
        procedure: 'moran',
        table,
        options: { ...MORAN, neighbours: 'ring' },
        tables: { neighbours: tableWith(columns) },
      },
      silentContext,
    );
  const { measures } = (await run(ring)).result;
  // The three different rings of these values give −4, −9 and −1 fourteenths.
  expect([measures.i, measures.variance]).toEqual(near([-4 / 14, (16 + 81 + 1) / 3 / 196 - 1 / 9]));
  await expect(run({ ...ring, extra: [0, 0, 0, 0] })).rejects.toThrow('5 further columns');
});

test('a group can hold an indicator whose name has commas', async () => {
  const { a, b, c } = INDICATORS;
  const table = tableWith({ '农、林、牧、渔业': a, 农: b, 'Culture, sport': c });
  const { saved } = await analyse('composite', table, { groups: 'G: 农、林、牧、渔业、Culture, sport；H: 农' });
  const plain = await index({ variables: ['a', 'b', 'c'], groups: 'G: a, c; H: b' });
  expect([saved('index_G'), saved('index_H')]).toEqual([plain.saved('index_G'), plain.saved('index_H')]);
});

test('fuzzy scoring says when it cannot tell the lowest cases apart', async () => {
  const table = tableWith({ a: [0, 0.01, 0.02, 1], b: [0, 0.03, 0.01, 1] });
  expect((await analyse('composite', table, { scoring: 'fuzzy' })).warningText).toContain('3 cases tie');
});

test('coupling does not compare the means of unlike sets of regions without saying so', async () => {
  const columns = { region: ['A', 'B', 'A', 'B'], year: [2020, 2020, 2021, 2021], a: [0.2, 0.8, 0.2, 0.8] };
  const options = { variables: ['a', 'b'], by: ['region'], time: ['year'] };
  const cautions = async (last: number) => {
    const { reading } = await analyse('coupling', tableWith({ ...columns, b: [0.2, 0.8, 0.2, last] }), options);
    return JSON.stringify(reading).includes('regional.uneven');
  };
  expect([await cautions(0.8), await cautions(NaN)]).toEqual([false, true]);
});

test('Moran’s I counts the rows that name no region', async () => {
  const table = tableWith({ region: ['北京', '天津', '河北', '山西', '山东', null], y: [1, 2, 4, 3, 7, 5] });
  const { warnings } = await analyse('moran', table, { variables: ['y'], by: ['region'] });
  expect(warnings).toContainEqual({ key: 'regional.unnamed', values: { count: 1 } });
});
