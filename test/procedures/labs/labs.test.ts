import { grown, randomLinks } from '@main/core/links/problem';
import { Ledger, SEARCHES } from '@main/core/links/searches';
import { createRandom } from '@main/core/random';
import { labExamples } from '@shared/examples';
import { translate } from '@shared/locales/translate';
import { resultSchema } from '@shared/output/result';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exhaustiveOptimum, runLab } from '../../support/labs';
import { expectWrittenUp } from '../../support/write-up';

const PROMISES = {
  dosing: ({ iaeAdaptive, iaeSmith, iaePid }) => iaeAdaptive < 0.75 * iaeSmith && iaeSmith < iaePid,
  cart: ({ finalErrorAnfis, maxAngleAnfis, maxAnglePid }) =>
    finalErrorAnfis < 0.02 && Math.abs(maxAngleAnfis - maxAnglePid) < 1,
  backbone: ({ profit, cost, budget }) => profit > 0 && cost <= budget,
};
const notesOf = ({ blocks }) => blocks.filter(({ type }) => type === 'note').map(({ text }) => translate(text, 'en'));

test.each(labExamples)('the example $id keeps its promise', async ({ id, procedure, options }) => {
  const { result, table } = await runLab(procedure, options);
  expect(result.measures).toSatisfy(PROMISES[id]);
  expectWrittenUp(resultSchema.parse(JSON.parse(JSON.stringify(result))));
  expect(new Set(table.columns.map(({ values }) => values.length))).toEqual(new Set([table.rowCount]));
});

test('without learning, the two Smith controllers are one, whatever the plant’s sign and units', async () => {
  const { measures } = (await runLab('smith-pid', { plant: '-500 exp(-0.2s)/(0.3s+1)', learningRate: 0, changes: 2 }))
    .result;
  expect(measures.iaeAdaptive).toBeCloseTo(measures.iaeSmith, 10);
  expect(measures.iaeSmith).toBeLessThan(1.5);
});

test.each(['(1-2s)/((s+1)(3s+1))', 'exp(-s)/(s^2+0.2s+1)', '(30s+1)/((s+1)(2s+1))'])(
  'the defaults keep every loop around %s stable',
  async (plant) => expect(notesOf((await runLab('smith-pid', { plant })).result)).toEqual([]),
);

test('gains of the wrong sign and searches that would take many minutes are refused', async () => {
  await expect(runLab('smith-pid', { plant: '-2/(s+1)', gains: [1, 1, 0] })).rejects.toThrow('same sign');
  await expect(runLab('link-design', { runs: 50, evaluations: 100_000 })).rejects.toThrow('runs × evaluations');
});

test('an unstable run stops and says so', async () => {
  const { result } = await runLab('smith-pid', { gainDrift: 300, delayDrift: 100, changes: 4 });
  expect([result.measures.iaeSmith, notesOf(result)]).toEqual([
    NaN,
    expect.arrayContaining([expect.stringMatching(/^Fixed Smith-PID became unstable/)]),
  ]);
  expect(notesOf((await runLab('pendulum', { push: 200 })).result)).toContainEqual(
    expect.stringMatching(/^PID \(Push\).*the rod fell/),
  );
  await expect(runLab('smith-pid', { plant: '1/(s(s+1))' })).rejects.toThrow('stable plant');
});

test('every search returns a feasible set, near the exhaustive optimum', async () => {
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 250, max: 500 }),
      fc.integer({ min: 2, max: 4 }),
      (seed, budget, maxDegree) => {
        const problem = { ...randomLinks(8, 14, createRandom(seed)), nodeCount: 8, budget, maxDegree, connected: true };
        const best = exhaustiveOptimum(problem);
        for (const search of Object.values(SEARCHES)) {
          const ledger = new Ledger(4000);
          search(problem, ledger, createRandom(seed));
          expect(grown(problem, ledger.chosen)).toMatchObject({ isFeasible: true, profit: ledger.profit });
          expect(ledger.profit).toBeGreaterThanOrEqual(best - 0.02 * Math.abs(best));
        }
      },
    ),
    { numRuns: 8 },
  );
});

const links = (existing = ['是', '否', '否', null]) =>
  tableOf([
    textColumn('起点', ['甲', '乙', '丙', '甲']),
    textColumn('终点', ['乙', '丙', '丁', '丙']),
    numberColumn('成本(万元)', [NaN, 4, 5, 3]),
    numberColumn('收益(万元)', [NaN, 9, 2, 5]),
    textColumn('现有', existing),
  ]);

test('a table of links is read by its names, and a loss is taken to stay connected', async () => {
  const { result, table } = await runLab('link-design', { budget: 10, runs: 1 }, links());
  expect([result.measures.profit, [...table.columns.at(-1).values]]).toEqual([2, [0, 1, 1, 0]]);
  expect((await runLab('link-design', { budget: 10, connected: false, runs: 1 }, links())).result.measures.profit).toBe(
    7,
  );
});

test('the constraint that cannot be met is named', async () => {
  const design = (options, table = links()) => runLab('link-design', { runs: 1, ...options }, table);
  await expect(design({ budget: 7 })).rejects.toThrow('costs at least 8');
  await expect(design({ maxDegree: 1 }, links(['是', '是', '否', '否']))).rejects.toThrow('existing links at: 乙');
  await expect(design({ maxDegree: 1 })).rejects.toThrow('at most 1 links at a node');
  await expect(design({}, links(['是', '或许', '否', '否']))).rejects.toThrow('Row 2');
  const apart = tableOf([
    textColumn('from', ['a', 'c']),
    textColumn('to', ['b', 'd']),
    numberColumn('cost', [1, 1]),
    numberColumn('revenue', [2, 2]),
  ]);
  await expect(design({}, apart)).rejects.toThrow('from a to c, d');
});
