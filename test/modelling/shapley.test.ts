import { rowOf } from '@main/core/algebra/matrix';
import { shapleyValues } from '@main/modelling/explanation/shapley';
import { matchInputs } from '@main/modelling/match-inputs';
import { predictRows } from '@main/modelling/predict-rows';
import { indices } from '@shared/arrays/indices';
import { mean, sum } from '@shared/arrays/numbers';
import { silentContext } from '@shared/jobs/context';
import { expect, test } from 'vitest';
import { FITS, newRows } from '../formats/models/fitted-models';
import { run } from '../procedures/learners/support';
import { analyse, tableWith } from '../procedures/support';
import { simulate } from '../support/modelling';

const ordersOf = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item) => ordersOf(items.filter((own) => own !== item)).map((rest) => [item, ...rest]));

/** Shapley's definition: each input's mean gain over all the orders in which the inputs can join. */
function bruteForce(model, fields, row, output, link) {
  const all = indices(fields[0].values.length);
  const worth = (held) => {
    const mixed = fields.map((field, input) =>
      held.includes(input) ? { ...field, values: field.values.map(() => field.values[row]) } : field,
    );
    const answers = predictRows(model, mixed, all);
    return mean(Array.from(all, (other) => link(rowOf(answers, other)[output])));
  };
  const orders = ordersOf([...fields.keys()]);
  const gain = (order, place) => worth(order.slice(0, place + 1)) - worth(order.slice(0, place));
  return fields.map((_, input) => mean(orders.map((order) => gain(order, order.indexOf(input)))));
}

test.each([
  ['forest of y', 'trees'],
  ['tree of three', 'trees'],
  ['boosting of y', 'trees'],
  ['boosting of two', 'trees'],
  ['svm of three', 'coalitions'],
  ['elm of y', 'coalitions'],
  ['bagging of three', 'coalitions'],
])('the values of %s are those of brute force, by %s', async (name, method) => {
  const model = await FITS.find((own) => own.name.startsWith(name)).fit();
  const fields = matchInputs(model.inputs, newRows);
  const shapley = shapleyValues(model, fields, { rows: indices(newRows.rowCount), seed: 1 }, silentContext);
  expect(shapley.method).toBe(method);
  const output = shapley.values.length - 1;
  const link = shapley.isLogOdds ? (p) => Math.log(p / (1 - p)) : Number;
  for (const row of [0, 7, 14]) {
    const own = rowOf(shapley.values[output], row);
    expect(own).toEqual(bruteForce(model, fields, row, output, link).map((value) => expect.closeTo(value, 9)));
    expect(shapley.base[output] + sum(own)).toBeCloseTo(
      link(rowOf(predictRows(model, fields, Int32Array.of(row)), 0)[output]),
      9,
    );
  }
});

test('with many inputs they are sampled, still sum to the prediction, and are exact for a linear model', async () => {
  const table = simulate(40, 20, ([a, b], noise) => 3 * a - b + 0.1 * noise);
  const { model } = await run('linear', table, { target: ['y'], validation: 'none' });
  const fields = matchInputs(model.inputs, table);
  const { method, values, base, predictions } = shapleyValues(
    model,
    fields,
    { rows: indices(40), seed: 1 },
    silentContext,
  );
  expect(method).toBe('orders');
  expect(base[0] + sum(rowOf(values[0], 5))).toBeCloseTo(predictions.values[5], 9);
  const centred = fields.map((field, input) =>
    input === 0 ? { ...field, values: field.values.map(() => mean(field.values)) } : field,
  );
  expect(values[0].values[5]).toBeCloseTo(
    predictions.values[5] - predictRows(model, centred, Int32Array.of(5)).values[0],
    9,
  );
});

test('the waterfall of a chosen row runs from the base value to its prediction', async () => {
  const table = simulate(80, 14, ([a, b, c]) => a * b + c);
  const { block, column } = await run('boosting', table, {
    target: ['y'],
    trees: 20,
    validation: 'none',
    explain: ['shapley'],
    case: 9,
  });
  const { series, guides } = block('shapley-waterfall');
  expect(guides[1].at).toBeCloseTo(column('predicted')[8], 9);
  expect(guides[0].at + sum(series.flatMap(({ x }) => x))).toBeCloseTo(guides[1].at, 9);
  expect(block('shapley-swarm').series[0].x).toHaveLength(80 * 14);
  expect(
    block('shapley')
      .rows.slice(0, 3)
      .map(([name]) => name)
      .sort((a, b) => a.localeCompare(b)),
  ).toEqual(['x1', 'x2', 'x3']);
});

test('with several classes, Methods says that importance is summed over them', async () => {
  const x = Array.from({ length: 30 }, (_, row) => row);
  const table = tableWith({ x, grade: x.map((value) => 'abc'[Math.floor(value / 10)]) });
  const { methodsText } = await analyse('tree', table, { target: ['grade'], inputs: ['x'], explain: ['shapley'] });
  expect(methodsText).toContain('over all classes');
});
