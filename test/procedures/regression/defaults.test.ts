import { createRandom, normal, shuffleInPlace } from '@main/core/random';
import { applyModel } from '@main/modelling/apply-model';
import { whatIf } from '@main/modelling/what-if';
import { indices } from '@shared/arrays/indices';
import { takeRows } from '@shared/table/rows';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../support';

const random = createRandom(3);
const noise = () => normal(random);
const times = (count, make) => Array.from({ length: count }, (_, row) => make(row));
const structured = (columns, parts = {}) => ({
  ...tableWith(columns),
  structure: { unit: [], time: [], chosen: true, ...parts },
});
const some = (measures, names) => Object.fromEntries(names.map((name) => [name, measures[name]]));
const predictions = (model, columns) =>
  Object.fromEntries(applyModel(model, tableWith(columns)).columns.map(({ name, values }) => [name, [...values]]));

// R makes the same columns from i = 1:60.
const made = (formula) => times(60, (row) => formula(row + 1));
const waves = {
  x: made((i) => Math.sin(i) + Math.cos(Math.ceil(i / 5))),
  z: made((i) => Math.cos(3 * i)),
  y: made((i) => Math.sin(i) + Math.sin(i * i) + Math.sin(7 * Math.ceil(i / 5))),
  firm: made((i) => Math.ceil(i / 5)),
};
const fitted = { target: ['y'], inputs: ['x', 'z'] };

test('clustered and robust errors are those of R’s sandwich package', async () => {
  const panel = structured(waves, { unit: ['firm'] });
  const se = async (procedure, table, options = {}) =>
    (await analyse(procedure, table, { ...fitted, ...options })).measures['x.se'];
  const classes = structured({ ...waves, y: waves.y.map((y) => Number(y > 0)) }, { unit: ['firm'] });
  expect([
    await se('linear', panel),
    await se('linear', structured(waves), { group: ['firm'] }),
    await se('linear', panel, { errors: 'robust' }),
    await se('linear', panel, { errors: 'classical' }),
    await se('logistic', classes),
    await se('logistic', classes, { errors: 'robust' }),
    await se('logistic', classes, { link: 'probit' }),
  ]).toEqual(
    near([0.1996809122, 0.1996809122, 0.1410902284, 0.1488563519, 0.3215138033, 0.2963290566, 0.1932665401], 1e-6),
  );
  expect((await analyse('linear', panel, fitted)).methodsText).toContain('clustered by firm (12 clusters)');
  await expect(se('linear', structured(waves), { errors: 'clustered' })).rejects.toThrow(/several rows/);
});

test('a multinomial model’s clustered errors do not shrink when each case is repeated', async () => {
  const columns = { ...waves, y: waves.y.map((y) => (y < -0.5 ? 'a' : y < 0.5 ? 'b' : 'c')), firm: made((i) => i) };
  const once = await analyse('logistic', structured(columns), { ...fitted, errors: 'robust' });
  const repeated = takeRows(
    structured(columns, { unit: ['firm'] }),
    times(180, (row) => row % 60),
  );
  const [{ measures }, classical] = [
    await analyse('logistic', repeated, fitted),
    await analyse('logistic', structured(columns), fitted),
  ];
  expect(measures['c.x.se']).toEqual(near(once.measures['c.x.se'], 1e-6));
  expect(measures['c.x.se'] / classical.measures['c.x.se']).toEqual(near(1, 0.3));
});

test('trending series are tested net of the trend, in any order of rows', async () => {
  const [x, z] = [0, 1].map(() => times(40, (t) => t + noise()));
  const table = structured(
    { year: times(40, (t) => 1980 + t), x, z, y: z.map((value) => 2 * value + noise()) },
    { time: ['year'] },
  );
  const unrelated = { target: ['y'], inputs: ['x'] };
  const net = await analyse('linear', table, unrelated);
  const kept = await analyse('linear', table, { ...unrelated, trend: 'keep' });
  expect([net.measures.p > 0.05, kept.measures.p < 1e-9, net.measures['x.b']]).toEqual([
    true,
    true,
    kept.measures['x.b'],
  ]);
  expect(net.readingText).toContain('not significantly associated with y');
  expect((await analyse('linear', table, fitted)).measures['z.netB']).toEqual(near(2, 0.2));
  const shuffled = await analyse('linear', takeRows(table, shuffleInPlace(indices(40), random)), unrelated);
  expect(shuffled.measures).toMatchObject(near(some(net.measures, ['p', 'x.netB', 'durbinWatson'])));
});

test.each([
  ['linear', ['n', 'x.b', 'x.se', 'f', 'adjustedR2']],
  ['logistic', ['n', 'x.b', 'x.se', 'chiSquare', 'hosmerLemeshow']],
  ['discriminant', ['wilksLambda', 'chiSquare', 'x.coefficient1']],
])('%s takes whole weights as repeated rows, and fractions too', async (procedure, names) => {
  const columns = { ...waves, y: procedure === 'linear' ? waves.y : waves.y.map((y) => Number(y > 0)) };
  const repeated = (count) => takeRows(structured(columns), times(60, (row) => times(count(row), () => row)).flat());
  const weighted = (weight) => structured({ ...columns, w: times(60, weight) }, { weight: 'w' });
  const measuresOf = async (table) => (await analyse(procedure, table, { ...fitted, errors: 'classical' })).measures;
  const expected = await measuresOf(repeated((row) => 1 + (row % 3)));
  expect(await measuresOf(weighted((row) => 1 + (row % 3)))).toMatchObject(near(some(expected, names)));
  // Two rows of weight 0.3 and 0.7 are one case.
  const halves = takeRows(
    structured(columns),
    times(120, (row) => row >> 1),
  );
  const [w] = tableWith({ w: times(120, (row) => (row % 2 ? 0.3 : 0.7)) }).columns;
  const split = { ...halves, columns: [...halves.columns, w], structure: { ...halves.structure, weight: 'w' } };
  expect(await measuresOf(split)).toMatchObject(near(some(await measuresOf(structured(columns)), names)));
});

test('a table of counts is validated by its cases', async () => {
  const counts = { treat: ['a', 'a', 'b', 'b'], y: ['yes', 'no', 'yes', 'no'], n: [80, 20, 30, 70] };
  const { measures, verdict, saved } = await analyse('logistic', structured(counts, { weight: 'n' }), {
    target: ['y'],
    inputs: ['treat'],
  });
  expect([measures['treat=b.oddsRatio'], measures.testAccuracy]).toEqual(near([(30 * 20) / (70 * 80), 0.75]));
  expect([verdict, saved('predicted')]).toEqual(['better', ['yes', 'yes', 'no', 'no']]);
});

test('many levels are absorbed, with the estimates and intervals of a column for each', async () => {
  const city = times(600, (row) => row % 150);
  const x = city.map((own) => own / 20 + noise());
  const y = city.map((own, row) => own / 5 + x[row] + noise());
  const marks = Object.fromEntries(times(149, (own) => [`d${own}`, city.map((level) => Number(level === own))]));
  const options = { target: ['y'], validation: 'none', errors: 'classical' };
  const named = { x, city: city.map((own) => `c${own}`) };
  const absorbed = await analyse('linear', structured({ ...named, y }), { ...options, inputs: ['x', 'city'] });
  const marked = await analyse('linear', structured({ x, ...marks, y }), {
    ...options,
    inputs: ['x', ...Object.keys(marks)],
  });
  expect(absorbed.measures).toMatchObject(near(some(marked.measures, ['x.b', 'x.se', 'x.vif', 'r2', 'f'])));
  expect(absorbed.saved('cooks_distance')).toEqual(near(marked.saved('cooks_distance')));
  expect(predictions(absorbed.model, named)).toEqual(near(predictions(marked.model, { x, ...marks })));
  const pooled = await analyse('tree', structured({ ...named, y }), {
    target: ['y'],
    inputs: ['x', 'city'],
    validation: 'none',
    explain: [],
  });
  expect([pooled, absorbed].map(({ methodsText }) => /100 commonest categories of city/.test(methodsText))).toEqual([
    true,
    false,
  ]);
  const crowded = structured({ city: times(4000, (row) => `c${row % 1100}`), y: times(4000, (row) => row % 2) });
  await expect(analyse('logistic', crowded, { target: ['y'], inputs: ['city'] })).rejects.toThrow(
    /“city” has 1,?100 categories/,
  );
});

test('the constant has no test where the absorbed levels are the clusters', async () => {
  const columns = { city: times(600, (row) => `c${row % 150}`), x: times(600, noise), y: times(600, noise) };
  const options = { target: ['y'], inputs: ['x', 'city'], validation: 'none' };
  const { measures, methodsText } = await analyse('linear', structured(columns, { unit: ['city'] }), options);
  expect(methodsText).not.toContain('Indicator variables');
  expect(measures['x.se']).toBeGreaterThan(0);
  expect(measures['intercept.se']).toBeNaN();
});

test('a category’s effect is read against the reference category', async () => {
  const arm = times(80, (row) => (row < 40 ? 'drug' : 'placebo'));
  const table = structured({ arm, y: times(80, (row) => Number(row % 40 < (row < 40 ? 32 : 12))) });
  const reading = async (procedure) =>
    (await analyse(procedure, table, { target: ['y'], validation: 'none' })).readingText;
  expect(await reading('linear')).toContain('y was 0.5000 lower where arm was placebo than where it was drug');
  expect(await reading('logistic')).toMatch(/placebo rather than drug, the odds ratio .* was 0.107/);
});

async function polynomial(x, y, degree) {
  const powers = Object.fromEntries(
    times(degree, (power) => [`x${power + 1}`, x.map((value) => value ** (power + 1))]),
  );
  const { measures } = await analyse('linear', structured({ ...powers, y }), {
    target: ['y'],
    inputs: Object.keys(powers),
  });
  return ['intercept', ...Object.keys(powers)].map((term) => measures[`${term}.b`]);
}

test('a polynomial is recovered to eight digits, however large its residuals', async () => {
  // Sixth differences are at right angles to every polynomial of the fifth degree.
  const wiggle = (t) => [1, -6, 15, -20, 15, -6, 1][t % 7];
  const x = times(21, (t) => t);
  for (const size of [0, 1e6]) {
    const y = x.map((t) => 1 + t + t ** 2 + t ** 3 + t ** 4 + t ** 5 + size * wiggle(t));
    expect(await polynomial(x, y, 5)).toEqual(
      near(
        times(6, () => 1),
        1e-8,
      ),
    );
  }
  const narrow = times(49, (t) => -9 + t / 8);
  const tenth = narrow.map((t) => (t + 6) ** 10 / 1000);
  expect((await polynomial(narrow, tenth, 10)).slice(-2)).toEqual(near([0.06, 0.001], 1e-8));
});

test('an exact combination is still named, though its parts are large', async () => {
  const start = times(60, () => 1e9 + noise());
  const columns = { ...waves, start, end: start.map((value, row) => value + waves.x[row]) };
  const { warningText } = await analyse('linear', structured(columns), {
    target: ['y'],
    inputs: ['x', 'start', 'end'],
  });
  expect(warningText).toContain('end is collinear: it is a linear combination of x, start');
});

test('a prediction interval widens away from the data, as R’s does', async () => {
  const { model } = await analyse('linear', structured(waves), fitted);
  const { lower95, upper95 } = predictions(model, { x: [0, 30], z: [0, 0] });
  expect([...lower95, ...upper95]).toEqual(near([-2.21256965436, 2.29141137866, 2.6420374526, 20.8352229291]));
});

test.each(['logit', 'probit'])('under separation the other terms keep their tests (%s)', async (link) => {
  const columns = { x: waves.x, z: waves.z, y: waves.y.map((y) => Number(y > 0)) };
  const rest = await analyse(
    'logistic',
    takeRows(
      structured(columns),
      times(52, (row) => row + 8),
    ),
    { ...fitted, link },
  );
  const sure = made((i) => Number(i <= 8));
  const all = structured({ ...columns, sure, y: columns.y.map((y, row) => sure[row] || y) });
  const { measures } = await analyse('logistic', all, { ...fitted, inputs: ['x', 'z', 'sure'], link });
  expect(measures).toMatchObject(near(some(rest.measures, ['x.b', 'x.se', 'z.p', 'intercept.se', 'minus2LL']), 1e-5));
  expect(measures['sure.p']).not.toBeGreaterThanOrEqual(0);
  const complete = await analyse(
    'logistic',
    structured({ ...columns, y: made((i) => Number(i > 30)), x: made((i) => i) }),
    { ...fitted, link },
  );
  expect(complete.measures.chiSquare).toEqual(near(120 * Math.LN2));
});

test('a class that stands apart leaves the others’ contrast its tests', async () => {
  const y = waves.y.map((value, row) => (row < 10 ? 'c' : value > 0 ? 'b' : 'a'));
  const table = structured({ ...waves, z: waves.z.map((z, row) => (row < 10 ? z + 9 : z)), y });
  const pair = await analyse(
    'logistic',
    takeRows(
      table,
      times(50, (row) => row + 10),
    ),
    { ...fitted, positive: 'b' },
  );
  const { measures, saved } = await analyse('logistic', table, fitted);
  expect([measures['b.x.b'], measures['b.x.se']]).toEqual(near([pair.measures['x.b'], pair.measures['x.se']], 1e-5));
  expect(saved('predicted').slice(0, 10)).toEqual(y.slice(0, 10));
  expect((await analyse('logistic', table, { ...fitted, positive: 'a' })).measures['a.x.b']).toEqual(
    near(0 - measures['b.x.b']),
  );
});

test.each([
  ['linear', fitted],
  ['kmeans', { variables: ['x', 'z'] }],
])('a %s model reads its missing codes as missing, and gives an empty row no answer', async (procedure, options) => {
  const table = structured(waves);
  table.columns[0].missingCodes = [99];
  const { model } = await analyse(procedure, table, options);
  const { predicted, extrapolation } = predictions(model, { x: [99, NaN, 99], z: [0, 0, NaN] });
  expect([predicted, extrapolation]).toEqual([
    [predicted[1], expect.closeTo(0, -1), NaN],
    [0, 0, NaN],
  ]);
  expect(whatIf(model, ['', ''])).toMatchObject([{ type: 'note' }]);
});

test.each([{ method: 'stepwise' }, { select: 'significant' }])(
  'inputs picked from noise by %o prove nothing',
  async (way) => {
    const claims = async (effect) => {
      const columns = Object.fromEntries(times(40, (input) => [`x${input}`, times(80, noise)]));
      const y = columns.x0.map((value) => effect * value + noise());
      const { readingText } = await analyse('linear', tableWith({ ...columns, y }), { target: ['y'], ...way });
      return /was associated with/.test(readingText);
    };
    const ofNoise = await Promise.all(times(20, () => claims(0)));
    expect(ofNoise.filter(Boolean).length).toBeLessThanOrEqual(2);
    expect(await claims(1)).toBe(true);
  },
);
