import { applyModel } from '@main/modelling/apply-model';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import { REGRESSORS } from '@shared/procedures/learner-tags';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { expect, test, vi } from 'vitest';
import { simulate } from '../../support/modelling';
import { expectWrittenUp } from '../../support/write-up';
import { run } from './support';

const curved = simulate(100, 2, ([a, b], noise) => a * b + 0.1 * noise);
const contest = { target: ['y'], learners: ['knn', 'linear', 'svm'], folds: 3, explain: [] };

test('compare ranks the learners, tests them against the leader, and shows each as it finishes', async () => {
  const shown = [];
  const { measures, block } = await run('compare', curved, contest, {
    ...silentContext,
    show: ({ rows }) => shown.push(rows.length),
  });
  expect(shown).toEqual([1, 2, 3]);
  expect(measures['share.svm']).toBeGreaterThan(0.6);
  const [name, error, low, high, p] = block('leaderboard').rows.at(-1);
  expect(name.key).toBe('learner.linear');
  expect([low < error, error < high, p < 0.001]).toEqual([true, true, true]);
  expect(measures.testRmse).toBeLessThan(error / 2);
});

test('a learner with no mistakes still has an interval', async () => {
  const x = Array.from({ length: 30 }, (_, row) => 100 * (row % 2) + row);
  const table = tableOf([
    numberColumn('x', x),
    textColumn(
      'y',
      x.map((value) => String(value > 50)),
    ),
  ]);
  const [, error, low, high] = (await run('compare', table, { ...contest, learners: ['knn'] })).block('leaderboard')
    .rows[0];
  // Wilson's upper limit for none in n is t² / (n + t²).
  expect(error).toBe(0);
  expect(low).toBeCloseTo(0, 12);
  expect(high).toBeCloseTo(2.04523 ** 2 / (30 + 2.04523 ** 2), 5);
});

test('compare’s choice never sees the test rows', async () => {
  const part = textColumn(
    'part',
    Array.from({ length: 100 }, (_, row) => (row < 70 ? 'train' : 'test')),
  );
  const spoilt = numberColumn(
    'y',
    curved.columns[2].values.map((value, row, all) => (row < 70 ? value : all[169 - row])),
  );
  const [honest, other] = await Promise.all(
    [curved.columns[2], spoilt].map((y) =>
      run('compare', tableOf([...curved.columns.slice(0, 2), y, part]), { ...contest, partition: ['part'] }),
    ),
  );
  expect(other.model.predictor).toEqual(honest.model.predictor);
});

test('compare keeps the learners that finished within the budget', async () => {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(0);
  const show = ({ rows }) => void clock.mockReturnValue(600 * rows.length);
  const { measures, warningText } = await run('compare', curved, { ...contest, budget: 1 }, { ...silentContext, show });
  clock.mockRestore();
  expect(measures.learners).toBe(2);
  expect(warningText).toMatch(/time ran out.*k-nearest/);
});

test('learners refuse what they cannot do, and say why', async () => {
  const fit = (procedure: string, table, options: object) =>
    run(procedure, table, { target: ['y'], validation: 'none', ...options });
  const wide = simulate(40, 12, ([a, b]) => a + b);
  await expect(fit('anfis', wide, { start: 'grid' })).rejects.toThrow(/2\^12 rules/);
  await expect(fit('rbf', wide, { method: 'pnn' })).rejects.toThrow(/predicts classes/);
  await expect(fit('tree', wide, { method: 'id3' })).rejects.toThrow(/Use CART/);
  await expect(fit('bagging', wide, { fusion: 'vote' })).rejects.toThrow(/Use the mean/);
  await expect(
    fit(
      'neighbours',
      simulate(50_001, 1, ([a]) => a),
      {},
    ),
  ).rejects.toThrow(/at most 50,000/);
});

test('a saved tree that would loop is refused', async () => {
  const { model } = await run('tree', curved, { target: ['y'], validation: 'none' });
  model.predictor.trees[0].next[0] = 0;
  expect(() => applyModel(model, curved)).toThrow(/damaged/);
});

test('ANFIS’s rule table is in the variables’ own units', async () => {
  const x = numberColumn(
    'x',
    Array.from({ length: 40 }, (_, row) => 100 + 5 * row),
  );
  const { block } = await run(
    'anfis',
    tableOf([
      x,
      numberColumn(
        'y',
        x.values.map((value) => 3 * value - 7),
      ),
    ]),
    { target: ['y'], validation: 'none' },
  );
  const [slope, constant] = block('consequents').rows[0].slice(-2);
  expect(slope).toBeCloseTo(3, 3);
  expect(constant).toBeCloseTo(-7, 1);
});

test('ANFIS’s rule table names a transformed target as such', async () => {
  const table = simulate(40, 1, ([a]) => Math.exp(2 * a));
  const { block } = await run('anfis', table, { target: ['y'], validation: 'none', targetTransform: 'log' });
  expect(translate(block('consequents').columns.at(-1).group, 'en')).toBe('Then ln(y) =');
  expect(block('consequents').rows[0].at(-2)).toBeCloseTo(2, 3);
});

const memoryTable = (rows: [string | null, number[]][]) =>
  tableOf([
    textColumn(
      'name',
      rows.map(([name]) => name),
    ),
    ...rows[0][1].map((_, index) =>
      numberColumn(
        `v${index}`,
        rows.map(([, values]) => values[index]),
      ),
    ),
  ]);
const bits = (text: string) => text.split('').map(Number);

test('Hopfield recalls a noisy, incomplete pattern', async () => {
  const table = memoryTable([
    ['zero', bits('111101101101111')],
    ['one', bits('010110010010111')],
    ['four', bits('101101111001001')],
    [null, bits('11110?111101110')],
  ]);
  const { column, result, model } = await run('hopfield', table, { target: ['name'] });
  expect(column('predicted')).toEqual(['zero', 'one', 'four', 'zero']);
  expect([5, 7, 14].map((pixel) => column(`recalled_v${pixel}`)[3])).toEqual([1, 0, 1]);
  expect(applyModel(model, table).columns[0].values).toEqual(column('predicted'));
  expectWrittenUp(result);
});

test('Hopfield grades against ideal profiles', async () => {
  const table = memoryTable([
    ['good', [90, 9, 1, 80, 50]],
    ['fair', [70, 6, 2, 60, 30]],
    ['poor', [40, 2, 5, 30, 10]],
    [null, [72, 8.5, 2.2, 55, 33]],
    [null, [45, 1, 6, 62, 12]],
  ]);
  expect((await run('hopfield', table, { target: ['name'] })).column('predicted').slice(3)).toEqual(['fair', 'poor']);
});

test.each(REGRESSORS.filter((id) => !['network', 'bagging', 'best'].includes(id)))(
  '%s forecasts a cycle from its lags',
  async (learner) => {
    const wave = (time: number) => 10 + 3 * Math.sin(0.7 * time);
    const table = tableOf([
      numberColumn(
        'y',
        Array.from({ length: 60 }, (_, time) => wave(time)),
      ),
    ]);
    const options = { target: ['y'], method: 'network', learner, lags: 3, horizon: 1, difference: 'off' };
    const { result } = await runProcedure({ procedure: 'forecast', table, options }, silentContext);
    expect(Math.abs(result.measures.forecast1 - wave(60))).toBeLessThan(1);
    expect(result.blocks.find(({ id }) => id === 'verdict').text.values.method).toMatchObject({
      values: { learner: { key: `learner.${learner}` } },
    });
  },
);
