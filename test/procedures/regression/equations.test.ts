// Expected values are from R 4.2.2.
import { numberColumn } from '@shared/table/table';
import { expect, test } from 'vitest';
import { analyse, near } from '../support';
import { column, columns, workedTable } from './worked-table';

const table = workedTable();
const plain = { target: ['y'], errors: 'classical' };
const chain = { ...plain, inputs: ['x'], mediators: ['m', 'k'], covariates: ['z'], chain: true };

test('a block’s change in R² and its F are those of anova(lm(y ~ g), lm(y ~ g + x + z))', async () => {
  const { measures, readingText } = await analyse('blockwise', table, { ...plain, first: ['g'], second: ['x', 'z'] });
  expect(measures).toMatchObject(
    near({ 'block2.r2Change': 0.66972889563, 'block2.f': 55.88851, 'block2.df1': 2 }, 1e-6),
  );
  expect(readingText).toMatch(/g did not explain.*Adding x, z improved/);
});

test('simple slopes are the contrasts of lm(y ~ g + x * z), centred or not, and are quoted only after moderation', async () => {
  for (const centre of [true, false]) {
    const { measures, readingText } = await analyse('moderation', table, {
      ...plain,
      inputs: ['x'],
      moderator: ['z'],
      covariates: ['g'],
      centre,
    });
    expect(measures).toMatchObject(
      near({ 'slope1.b': 0.880750589559, 'slope1.se': 0.121663784855, 'slope3.se': 0.139486797707, p: 0.7641443598 }),
    );
    expect(readingText).not.toContain('slope');
  }
});

test('a moderator’s categories each get the slope of lm(y ~ g / x), and the chart’s lines have those slopes', async () => {
  const { block } = await analyse('moderation', table, { ...plain, inputs: ['x'], moderator: ['g'] });
  const slopes = [1.012304163421, 0.915632303298, 0.772855294207];
  expect(block('slopes').rows.map((row) => row.slice(0, 2))).toEqual(
    slopes.map((slope, at) => ['abc'[at], near(slope)]),
  );
  const rises = block('slope-chart').series.map(({ y }) => y[1] - y[0]);
  expect(rises.map((rise) => rise / rises[0])).toEqual(near(slopes.map((slope) => slope / slopes[0])));
});

test('a chain’s routes add up to the total, with the intervals of 20,000 resamples in R', async () => {
  const { measures } = await analyse('mediation', table, { ...chain, samples: 20_000 });
  expect(measures).toMatchObject(
    near({ 'indirect1.b': 0.26487954919, 'indirect2.b': 0.0009237903, 'indirect3.b': 0.05405954019 }),
  );
  expect(measures.indirect + measures['direct.b']).toBeCloseTo(measures['total.b'], 10);
  expect(measures).toMatchObject(
    near(
      {
        'indirect1.lower95': 0.1339,
        'indirect1.upper95': 0.4315,
        'indirect3.lower95': 0.0018,
        'indirect3.upper95': 0.131,
      },
      0.006,
    ),
  );
});

test.each([3, 100, 2500.5])('with %s cases to a row, the bootstrap’s error is close to Sobel’s', async (count) => {
  const weighted = workedTable({ w: column(() => count) }, { weight: 'w' });
  const { measures } = await analyse('mediation', weighted, { ...plain, inputs: ['x'], mediators: ['m'] });
  expect(Math.abs(measures.se / measures['sobel.se'] - 1)).toBeLessThan(0.12);
});

test('copying each unit’s row does not narrow the interval', async () => {
  const options = { target: ['y'], inputs: ['x'], mediators: ['m'] };
  const fourfold = (values) => values.flatMap((value) => [value, value, value, value]);
  const copies = Object.fromEntries(
    Object.entries({ ...columns, u: column((i) => i) }).map(([name, values]) => [name, fourfold(values)]),
  );
  const [once, copied] = await Promise.all(
    [table, workedTable(copies, { unit: ['u'] })].map((own) => analyse('mediation', own, options)),
  );
  expect(copied.measures.se).toBeCloseTo(once.measures.se, 8);
});

test.each([
  [{ inputs: ['g'] }, {}, /“g” has 3 categories/],
  [{ covariates: ['twice'] }, {}, /“twice” does not vary, or follows exactly/],
  [{ inputs: ['u'], mediators: ['grows'] }, { time: ['year'] }, /drift together/],
])('mediation with %j names what is wrong', async (options, structure, text) => {
  const more = {
    twice: columns.x.map((value) => 2 * value),
    year: column((i) => 1950 + i),
    grows: column((i) => i + (i % 3)),
  };
  await expect(analyse('mediation', workedTable(more, structure), { ...chain, ...options })).rejects.toThrow(text);
});

test('moderation names a category that has no slope, and says what codes of 1 and 2 do to a coefficient', async () => {
  const coded = workedTable({ rare: column((i) => (i === 3 ? 'c' : 'ab'[i % 2])), sex: column((i) => 1 + (i % 2)) });
  const by = (name) => analyse('moderation', coded, { ...plain, inputs: ['x'], moderator: [name] });
  await expect(by('rare')).rejects.toThrow('Where rare is “c”');
  expect((await by('sex')).methodsText).toContain('sex kept its two codes');
});

test('R² beside fixed effects is said to be net of them', async () => {
  const panel = workedTable({}, { unit: ['u'] });
  const { methodsText, block } = await analyse('blockwise', panel, {
    target: ['y'],
    first: ['z'],
    second: ['x'],
    effects: 'two-way',
  });
  expect(methodsText).toContain('variation that those effects left');
  expect(block('changes').columns[1].label.key).toBe('equations.withinR2');
});

test('a moderator that the fixed effects absorb points to their setting', async () => {
  const panel = workedTable({ east: column((i) => Number(columns.u[i] === columns.u[0])) }, { unit: ['u'] });
  const options = { target: ['y'], inputs: ['x'], moderator: ['east'], effects: 'two-way' };
  await expect(analyse('moderation', panel, options)).rejects.toThrow('Fixed effects, in a panel');
});

test('simple slopes at two codes take their labels', async () => {
  const valueLabels = [
    { value: 0, label: 'before' },
    { value: 1, label: 'after' },
  ];
  const stage = numberColumn(
    'stage',
    column((i) => i % 2),
    { level: 'ordinal', valueLabels },
  );
  const labelled = { ...table, columns: [...table.columns, stage] };
  const { block } = await analyse('moderation', labelled, { ...plain, inputs: ['x'], moderator: ['stage'] });
  expect(block('slopes').rows.map(([label]) => label)).toEqual(['before', 'after']);
});
