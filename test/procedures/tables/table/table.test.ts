import { createRandom } from '@main/core/random';
import { numberColumn, ROW_FLAG, tableOf, textColumn } from '@shared/table/table';
import { describe, expect, test } from 'vitest';
import { analyse, near, tableWith } from '../../support';
import { shown as inWords } from '../support';

const years = (values: number[]) => [...values, ...values, ...values, ...values];
const each = (names: string[]) => names.flatMap((name) => [name, name, name]);

/** Nation is a marked total that is more than its parts, and 2022 is absent. */
function panel(changes = {}) {
  const table = tableOf([
    textColumn('zone', each([null, 'West', 'East', 'East'])),
    textColumn('region', each(['Nation', 'Zeta', 'Alpha', 'Mu'])),
    numberColumn('year', years([2020, 2021, 2023])),
    numberColumn('gdp', [101, 121, 161, 50, 55, 60, 30, 45, 60, 20, 20, 40], { unit: 'million yuan', ...changes }),
    numberColumn('urban', [50, 51, 52, 40, 41, 42, 60, 61, 62, 80, 81, 82], { unit: '%' }),
  ]);
  const rowFlags = Uint8Array.from({ length: 12 }, (_, row) => (row < 3 ? ROW_FLAG.total : 0));
  return { ...table, rowFlags, structure: { unit: ['region'], time: ['year'], chosen: true } };
}

const shown = (table, options) => inWords('table', table, options);

const BY_YEAR = { rows: ['region'], columns: ['year'], values: ['gdp'] };

describe('a pivot table', () => {
  test('keeps the order of regions, counts no marked total, and adds no years together', async () => {
    const { head, lines, notes } = await shown(panel(), BY_YEAR);
    expect(head).toEqual(['region', '2020', '2021', '2023']);
    expect(lines).toEqual(['Zeta|50|55|60', 'Alpha|30|45|60', 'Mu|20|20|40', 'Total|100|120|160']);
    expect(notes).toBe('Unit: million yuan.');
  });

  test('adds up a variable of unknown kind only when asked to', async () => {
    const { columns, ...rest } = panel({ unit: '' });
    const table = { ...rest, columns: columns.with(3, { ...columns[3], name: 'illiteracy' }) };
    const options = { ...BY_YEAR, values: ['illiteracy'] };
    expect((await shown(table, options)).lines.at(-1)).toBe('Mu|20|20|40');
    expect((await shown(table, { ...options, rows: ['zone'] })).lines[1]).toBe('East|25.00|32.50|50.00');
    expect((await shown(table, { ...options, totals: 'row' })).lines.at(-1)).toBe('Total|100|120|160');
  });

  test('shows a marked total as published, outside shares and ranks, in the latest period', async () => {
    const options = {
      rows: ['region'],
      values: ['gdp'],
      latest: 1,
      markedTotals: true,
      show: ['value', 'share', 'rank'],
    };
    expect((await shown(panel(), options)).lines).toEqual([
      'Nation|161|—|—',
      'Zeta|60|37.5%|1',
      'Alpha|60|37.5%|1',
      'Mu|40|25.0%|3',
    ]);
    expect((await shown(panel(), { rows: ['year'], values: ['gdp'], markedTotals: true })).lines[0]).toBe('2020|100');
    const nested = await shown(panel(), { ...BY_YEAR, rows: ['zone', 'region'], markedTotals: true });
    expect(nested.lines.at(-1)).toBe('Total|Nation|101|121|161');
  });

  test('gives no growth after a gap, and finds the period before though it is not shown', async () => {
    expect((await shown(panel(), { ...BY_YEAR, show: ['growth'] })).lines.slice(1, 4)).toEqual([
      'Alpha|—|50.0%|—',
      'Mu|—|0.0%|—',
      'Total|—|20.0%|—',
    ]);
    const latest = { rows: ['region'], values: ['gdp'], latest: 1, lag: 2, show: ['change'] };
    expect((await shown(panel(), latest)).lines).toEqual(['Zeta|5', 'Alpha|15', 'Mu|20', 'Total|40']);
    await expect(shown(panel(), { ...latest, latest: null })).rejects.toThrow(/single periods/);
  });

  test('gives no growth of a total whose parts differ, and respects missing codes', async () => {
    const { lines, notes, warningText } = await shown(panel({ missingCodes: [45] }), {
      ...BY_YEAR,
      show: ['value', 'growth'],
    });
    expect(lines.at(-1)).toBe('Total|100|75|160|—|—|—');
    expect(notes).toMatch(/differ in coverage/);
    expect(notes).toMatch(/sums cover only those present/);
    expect(warningText).toMatch(/incomplete/);
  });

  test('sums a rate only when asked', async () => {
    const options = { rows: ['region'], latest: 1 };
    expect((await shown(panel(), options)).lines.at(-1)).toBe('Total|160|—');
    expect((await shown(panel(), { ...options, rows: ['zone'] })).lines[1]).toBe('East|100|72');
    const asked = await shown(panel(), { ...options, statistic: 'sum' });
    expect([asked.lines.at(-1), asked.warningText]).toEqual([
      'Total|160|186',
      expect.stringMatching(/urban looks like a rate/),
    ]);
  });

  test('does not pass off the mean of regions’ rates as the rate of the whole', async () => {
    const options = { rows: ['zone'], values: ['urban'], latest: 1 };
    for (const own of [options, { ...options, rows: ['region'], statistic: 'mean' }]) {
      const { lines, notes } = await shown(panel(), own);
      expect([lines.at(-1), notes]).toEqual([
        'Simple mean|62',
        expect.stringMatching(/urban are not weighted by size/),
      ]);
    }
    expect((await shown(panel(), { ...options, rows: ['region'] })).notes).not.toMatch(/weighted/);
    const survey = await shown(tableWith({ sex: [1, 1, 2, 2], age: [20, 30, 40, 50] }), {
      rows: ['sex'],
      values: ['age'],
    });
    expect([survey.lines.at(-1), survey.notes]).toEqual(['Overall|35', 'Statistic: mean.']);
  });

  test('nests, with subtotals, in another unit and order', async () => {
    const options = {
      ...BY_YEAR,
      rows: ['zone', 'region'],
      totals: 'both',
      order: 'largest',
      shownIn: 'thousand yuan',
    };
    const { head, lines, table } = await shown(panel(), options);
    expect(head.at(-1)).toBe('Total');
    expect(lines.map((line) => line.replace(/\|[\d,|]+\|/, '…'))).toEqual([
      'East|Alpha…135,000',
      'East|Mu…80,000',
      'East|Subtotal…215,000',
      'West|Zeta…165,000',
      'West|Subtotal…165,000',
      'Total…380,000',
    ]);
    expect([...table.rowFlags]).toEqual([0, 0, 1, 0, 1, 1]);
  });

  test('keeps labels apart, and loses no case that has none', async () => {
    const valueLabels = [1, 2].map((value) => ({ value, label: 'Other' })).concat({ value: 3, label: 'Total' });
    const table = tableOf([numberColumn('kind', [1, 2, 3, NaN], { valueLabels })]);
    expect((await shown(table, { rows: ['kind'] })).lines).toEqual([
      'Other (1)|1',
      'Other (2)|1',
      'Total (3)|1',
      'Not stated|1',
      'Total|4',
    ]);
  });

  test.each(['sum', 'mean', 'median', 'sd', 'count'])(
    'a weighted %s is that of the rows repeated',
    async (statistic) => {
      const random = createRandom(3);
      const draw = (most: number) => 1 + Math.floor(random() * most);
      const rows = Array.from({ length: 80 }, () => ({
        a: draw(3),
        b: draw(2),
        c: draw(2),
        x: random(),
        w: draw(4) - 1,
      }));
      const of = (own) =>
        tableWith(Object.fromEntries(['a', 'b', 'c', 'x', 'w'].map((name) => [name, own.map((row) => row[name])])));
      const options = { rows: ['a', 'b'], columns: ['c'], values: ['x'], statistic };
      const figures = async (table) =>
        (await analyse('table', table, options)).blocks[0].rows.map((row) => row.slice(2).map((cell) => cell ?? -1));
      const none = { unit: [], time: [], chosen: true };
      expect(await figures({ ...of(rows), structure: { ...none, weight: 'w' } })).toEqual(
        near(await figures({ ...of(rows.flatMap((row) => Array(row.w).fill(row))), structure: none })),
      );
    },
  );

  test('refuses a table that no page could hold', async () => {
    const table = tableWith({ id: Array.from({ length: 6000 }, (_, row) => row) });
    await expect(shown(table, { rows: ['id'] })).rejects.toThrow(/6000 rows/);
    await expect(shown(table, { columns: ['id'] })).rejects.toThrow(/6000 columns/);
  });
});

test('a listing holds the rows as they are, with the user’s title and notes', async () => {
  const { head, lines, notes, blocks } = await shown(panel(), {
    latest: 1,
    title: 'Output',
    notes: 'Source: a survey.',
  });
  expect(head).toEqual(['zone', 'region', 'year', 'gdp (million yuan)', 'urban (%)']);
  expect(lines.slice(0, 2)).toEqual(['|Nation|2023|161|52', 'West|Zeta|2023|60|42']);
  expect([blocks[0].title, notes]).toEqual(['Output', 'Source: a survey.']);
});
