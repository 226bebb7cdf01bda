import { createRandom, normal } from '@main/core/random';
import { regress } from '@main/core/statistics/covariance';
import { showTable } from '@shared/output/table-text';
import { takeRows } from '@shared/table/rows';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../../support';

const KEYS = { target: ['y'], by: ['firm'], time: ['year'] };

/** `yearsOf` gives each firm's years. */
function columnsOf(firms: number, yearsOf: (firm: number) => number[]) {
  const random = createRandom(5);
  const rows = Array.from({ length: firms }, (_, firm) =>
    yearsOf(firm).map((year) => ({ firm, year, x: Math.exp(normal(random)) })),
  ).flat();
  return {
    firm: rows.map(({ firm }) => `F${firm}`),
    year: rows.map(({ year }) => 2000 + year),
    x: rows.map(({ x }) => x),
    zone: rows.map(({ firm }) => (firm === 0 ? 'alone' : firm % 2 ? 'east' : 'west')),
    size: rows.map(({ firm }) => 0.1 * firm),
    y: rows.map(({ firm, year, x }) => firm / 7 + year ** 2 / 9 + 0.5 * x + normal(random)),
  };
}

const balanced = columnsOf(32, () => [0, 1, 2, 3, 4]);
const fit = (columns, options) => analyse('panel', tableWith(columns), { ...KEYS, inputs: ['x'], ...options });

test.each([
  ['that rotate', (firm) => [firm % 30, (firm % 30) + 1]],
  ['in two eras that share no year', (firm) => [0, 1, 2].map((year) => year + (firm % 2) * 10)],
])('two-way effects equal a regression on every indicator, with firms %s', async (_, yearsOf) => {
  const columns = columnsOf(90, yearsOf);
  const indicators = [columns.firm, columns.year].flatMap((values) =>
    [...new Set(values)].map((level) => Float64Array.from(values, (value) => Number(value === level))),
  );
  const { b, se, df } = regress(Float64Array.from(columns.y), [Float64Array.from(columns.x), ...indicators], {
    errors: 'classical',
  }).term(0);
  expect((await fit(columns, { errors: 'classical' })).measures).toMatchObject(
    near({ 'x.b': b, 'x.se': se, 'x.df': df }),
  );
});

test('lags stay within each firm when the years run newest first', async () => {
  const table = tableWith(balanced);
  const options = { ...KEYS, inputs: ['x'], terms: ['lag(x)'] };
  const [forwards, backwards] = await Promise.all(
    [table, takeRows(table, [...balanced.y.keys()].reverse())].map((own) => analyse('panel', own, options)),
  );
  expect([forwards.measures.n, backwards.measures]).toEqual([128, near(forwards.measures)]);
});

test('logarithms keep the rows with zeros, and they and winsorising come before terms', async () => {
  const x = balanced.x.with(3, 0);
  const logs = x.map(Math.log1p);
  const sorted = logs.toSorted((a, b) => a - b);
  const [low, high] = [8, 152].map((place) => (sorted[place - 1] + sorted[place]) / 2);
  const y = balanced.y.map((value) => Number(value > 3));
  const byHand = await fit(
    { ...balanced, y, x: logs.map((value) => Math.min(high, Math.max(low, value))) },
    { terms: ['x^2'] },
  );
  const asked = await fit({ ...balanced, y, x }, { terms: ['x^2'], logs: ['x'], winsorise: 5 });
  const estimates = ({ block }) => block('coefficients').rows.map((row) => row.slice(1));
  expect(estimates(asked)).toEqual(near(estimates(byHand)));
  expect(asked.warningText).toContain('1 was added');
  await expect(fit({ ...balanced, x: x.with(4, -1) }, { logs: ['x'] })).rejects.toThrow('negative');
});

test('what never changes within a firm is named as omitted, and a repeated year is refused', async () => {
  expect((await fit(balanced, { inputs: ['size', 'x'] })).warningText).toContain('size was omitted');
  expect((await fit(balanced, { inputs: ['size', 'x'], effects: 'random' })).measures['size.b']).toBeGreaterThan(0);
  await expect(fit({ ...balanced, year: balanced.year.with(1, 2000) }, {})).rejects.toThrow(
    'F0 has more than one row for 2000',
  );
});

test('a model without period effects says that they were needed', async () => {
  expect((await fit(balanced, { effects: 'fixed' })).readingText).toContain('trends common to all units');
});

test('subgroups go into the side-by-side table, each with its own size', async () => {
  const [grouped, random] = [await fit(balanced, { group: ['zone'] }), await fit(balanced, { effects: 'random' })];
  expect(grouped.warningText).toContain('alone had too little data');
  const { block } = await analyse('regressions', tableWith({}), { results: ['1', '2'] }, [grouped, random]);
  const { groups, rows } = showTable(block('table'), 'en');
  const line = (label) =>
    rows
      .find(([first]) => first.text === label)
      .slice(1)
      .map(({ text }) => text);
  expect(groups.map(({ text }) => text).slice(1)).toEqual(['Full sample', 'east', 'west', 'y']);
  expect([line('N'), line('Model'), line('year fixed effects')]).toEqual([
    ['160', '80', '75', '160'],
    ['FE', 'FE', 'FE', 'RE'],
    ['Yes', 'Yes', 'Yes', 'No'],
  ]);
});

test('the printed table tells a winsorised model from another', async () => {
  const lastCells = async (winsorise) =>
    (await fit(balanced, { winsorise })).block('table').rows.map((row) => row.at(-1));
  expect(await lastCells(2.5)).toContain('2.5%');
  expect(await lastCells(0)).toHaveLength((await lastCells(2.5)).length - 1);
});

test('nothing is concluded for a group of three units', async () => {
  const zone = balanced.firm.map((firm) => (['F0', 'F1', 'F2'].includes(firm) ? 'tiny' : 'rest'));
  const { readingText } = await fit({ ...balanced, zone }, { group: ['zone'] });
  expect(readingText).toContain('In the group rest, the coefficient was significantly');
  expect(readingText).toContain('With fewer than 5 clusters in tiny');
  expect(readingText).not.toContain('group tiny');
});
