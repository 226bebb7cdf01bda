import { EXTRAS } from '@shared/procedures/modelling-options';
import { beforeAll, expect, test } from 'vitest';
import { fitNetwork, simulate } from '../../../support/modelling';

// x1 matters most, x2 pulls the other way, x3 is idle, and row 8 was recorded wrongly.
const table = simulate(200, 3, ([a, b], noise) => 3 * a - b + 0.1 * noise);
table.columns.forEach(({ values }, column) => (values[7] = [2, 2, 2.5, 7][column]));
let run;
beforeAll(async () => {
  run = await fitNetwork(table, { hidden: [3], activation: 'purelin', trainer: 'lm', explain: [...EXTRAS], case: 8 });
});

test('importance, drop-one ratios and connection weights rank the inputs truly', () => {
  const importance = run.block('importance').rows;
  expect(importance.map(([name]) => name)).toEqual(['x1', 'x2', 'x3']);
  expect(importance[0][1]).toBeCloseTo(0.9, 1);
  const ratios = Object.fromEntries(
    run
      .block('drop-one')
      .rows.slice(1)
      .map(([name, , ratio]) => [name, ratio]),
  );
  expect([ratios.x1 > 10, ratios.x2 > 3, Math.abs(ratios.x3 - 1) < 0.1]).toEqual([true, true, true]);
  const [first, second] = run.block('connections').rows.map((row) => row[2]);
  expect(first / second).toBeCloseTo(-3, 0);
});

test('partial dependence and the response map show the true slopes', () => {
  const [{ x, y }] = run.block('dependence:x1').series;
  expect((y.at(-1) - y[0]) / (x.at(-1) - x[0])).toBeCloseTo(3, 1);
  const [map] = run.block('response-map').series;
  expect((map.z.at(-1)[0] - map.z[0][0]) / (map.y.at(-1) - map.y[0])).toBeCloseTo(-1, 0);
});

test('sensitivity varies the chosen row by a quarter each way', () => {
  const [name, value, lower, higher, mean] = run.block('sensitivity:0').rows[0];
  expect([name, value]).toEqual(['x1', 2]);
  expect(higher - lower).toBeCloseTo(3, 1);
  expect(mean).toBeCloseTo(run.savedColumns[0].values[7], 8);
});

test('sensitivity names the inputs that a quarter takes outside the training range', async () => {
  const located = simulate(40, 2, ([a, b]) => a + b);
  located.columns[1].values.forEach((value, row, values) => (values[row] = 5000 + value));
  const { block } = await fitNetwork(located, { hidden: [1], validation: 'none', explain: ['sensitivity'] });
  expect(block('sensitivity:0').notes[1].values).toEqual({ names: ['x2'] });
});

test('the wrongly recorded row is the most influential', () => {
  expect(run.block('influence').rows[0].slice(0, 2)).toEqual(['8', 7]);
});

test('the learning curve ends at the reported score', () => {
  const { rows } = run.block('learning-curve');
  expect(rows.map(([share]) => share)).toEqual([0.2, 0.4, 0.6, 0.8, 1]);
  expect(rows[4][3]).toBeCloseTo(run.measures.testRmse, 12);
});

test('lift starts high and ends at 1, and the probabilities are calibrated', async () => {
  const classes = await fitNetwork(
    simulate(1000, 1, ([x], noise) => (x + noise > 1 ? 'yes' : 'no')),
    { hidden: [2], explain: ['lift', 'calibration'] },
  );
  const [lift] = classes.block('lift').series;
  expect([lift.name, lift.y[0] > 2.5, lift.y[9]]).toEqual(['yes', true, 1]);
  const [{ x, y }] = classes.block('calibration').series;
  expect(Math.max(...x.map((predicted, bin) => Math.abs(predicted - y[bin])))).toBeLessThan(0.12);
});

test('an explanation that cannot be had says why', async () => {
  const { warningText } = await fitNetwork(table, { hidden: [1], validation: 'none', explain: ['drop-one'] });
  expect(warningText).toMatch(/Drop-one error ratios was left out: it needs test rows/);
  await expect(fitNetwork(table, { explain: ['sensitivity'], case: 999 })).rejects.toThrow(/Row 999/);
});
