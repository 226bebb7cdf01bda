import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';
import { fitNetwork, simulate } from '../../../support/modelling';

const quick = { hidden: [2], trainer: 'lm', epochs: 20, explain: [] };
const withTarget = (table, column) => tableOf([...table.columns.slice(0, -1), column]);
const perRow = (count, value) => Array.from({ length: count }, (_, row) => value(row));

test('leaving one out does not make guessing look hopeless when the classes are even', async () => {
  const coin = textColumn(
    'y',
    perRow(20, (row) => (row % 2 ? 'heads' : 'tails')),
  );
  const noise = simulate(20, 2, () => 0);
  const run = await fitNetwork(withTarget(noise, coin), { hidden: [2], validation: 'loo', explain: [] });
  expect(run.measures.meanAccuracy).toBe(0.5);
  expect(run.verdict).not.toBe('better');
});

test('a cut-off does not turn the commonest class into the rarer one', async () => {
  const table = simulate(100, 2, (_, noise) => (noise > 0.5 ? 'ill' : 'well'));
  const well = table.columns[2].values.filter((name) => name === 'well').length;
  const run = await fitNetwork(table, { ...quick, cutoff: 0.1 });
  expect(run.measures.meanAccuracy).toBe(well / 100);
});

test.each(['validation', 'test'])('a zero among the %s rows does not spoil a logged target', async (subset) => {
  const table = simulate(120, 1, ([x], noise) => Math.exp(1.5 * x + 0.1 * noise));
  const [{ values: x }, { values: y }] = table.columns;
  const lowest = x.indexOf(Math.min(...x));
  y[lowest] = 0;
  const parts = perRow(120, (row) => (row === lowest ? subset : (['validation', 'test'][row % 4] ?? 'train')));
  const run = await fitNetwork(tableOf([...table.columns, textColumn('part', parts)]), {
    partition: ['part'],
    explain: [],
  });
  const [{ transform, margin95 }] = run.model.targets;
  expect([transform, run.measures.testR2 > 0.9, margin95 < 0.7]).toEqual(['log', true, true]);
});

test('the intervals of a logged target stay useful when one fold predicts below zero', async () => {
  const table = simulate(25, 2, ([a], noise) => Math.exp(a + 0.7 * noise), 3);
  const [{ transform, margin95 }] = (await fitNetwork(table, { explain: [] })).model.targets;
  expect([transform, margin95 < 3]).toEqual(['log', true]);
});

test('text is refused as the time, since its alphabetical order is not its order in time', async () => {
  const weeks = textColumn(
    'week',
    perRow(30, (row) => `week ${row}`),
  );
  const table = tableOf([...simulate(30, 1, ([x]) => x).columns, weeks]);
  await expect(fitNetwork(table, { time: ['week'] })).rejects.toThrow(/week/);
});

test('the positive class is the one labelled yes, whatever its code', async () => {
  const table = simulate(60, 1, ([a]) => (a > -0.5 ? 0 : 1));
  const valueLabels = [
    { value: 0, label: 'yes' },
    { value: 1, label: 'no' },
  ];
  const run = await fitNetwork(withTarget(table, numberColumn('y', table.columns[1].values, { valueLabels })), quick);
  expect(run.block('classes').rows[0][0]).toBe('yes');
});

test('repeated cross-validation says that its tables count each row more than once', async () => {
  const table = simulate(40, 1, ([a]) => (a > 0 ? 'up' : 'down'));
  const { notes } = (await fitNetwork(table, { ...quick, repeats: 2 })).block('confusion');
  expect(notes).toMatchObject([{ key: 'findings.onRepeatedRows', values: { repeats: 2 } }]);
});
