import { join } from 'node:path';
import { fromColumns } from '@main/core/algebra/matrix';
import { withKernels } from '@main/core/kernels/kernels';
import { initialWeights } from '@main/core/network/initial-weights';
import { createRandom } from '@main/core/random';
import * as losses from '@main/core/survival/losses';
import { comparePairs, concordanceOf, scoreAtHorizon } from '@main/core/survival/scores';
import { PenalisedObjective } from '@main/core/survival/train-network';
import { applyModel } from '@main/modelling/apply-model';
import { whatIf } from '@main/modelling/what-if';
import { runProcedure } from '@main/procedures/run-procedure';
import { dot } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { silentContext } from '@shared/jobs/context';
import { SURVIVAL_MODELS } from '@shared/procedures/survival/survival/declaration';
import { takeRows } from '@shared/table/rows';
import { columnNamed, numberColumn, tableOf, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { examples } from '../../../support/cli';
import { HAZARDS, simulateSurvival } from '../../../support/hazards';
import { tableFrom } from '../../../support/modelling';
import { expectWrittenUp } from '../../../support/write-up';
import { analyse, near, tableWith } from '../../support';
import r from './references.json';

const cancer = await tableFrom(join(examples, 'cancer-prognosis.csv'));
const roles = { time: ['months'], event: ['died'], inputs: ['age', 'stage', 'size', 'therapy'], horizon: 36 };
const survive = (table, options = {}) => analyse('survival', table, { time: ['time'], event: ['event'], ...options });
const columnOf = ({ rows }, at) => rows.map((row) => row[at]);
const followUp = (time, event) => ({ time: Float64Array.from(time), event: Float64Array.from(event) });

test('Cox regression, its check, its curves and its concordance are R’s', async () => {
  const result = await survive(cancer, roles);
  const valuesOf = (name) => cancer.columns.find((column) => column.name === name).values;
  const pairs = comparePairs(
    followUp(valuesOf('months'), valuesOf('died')),
    Float64Array.from(result.saved('risk_score')),
  );
  const { influences } = concordanceOf(pairs);
  expect(columnOf(result.block('coefficients'), 1)).toEqual(near(r.b));
  expect(columnOf(result.block('coefficients'), 2)).toEqual(near(r.se));
  expect(columnOf(result.block('proportional-hazards'), 1)).toEqual(near(r.ph, 1e-6));
  expect(result.saved('predicted').slice(0, 3)).toEqual(near(r.survival));
  expect([result.measures.concordance, dot(influences, influences)]).toEqual(
    near([r.concordance, r.concordanceVariance]),
  );
});

test.each(['weibull', 'exponential'])('%s regression is R’s', async (method) => {
  const { measures, block } = await survive(cancer, { ...roles, method });
  const b = [measures.intercept, ...columnOf(block('coefficients'), 1)];
  expect({ ...measures, b }).toMatchObject(near(r[method], 1e-6));
});

test('a group alone gives Kaplan-Meier curves and the log-rank test, as R does', async () => {
  const { measures: m } = await survive(cancer, { time: ['months'], event: ['died'], group: ['stage'] });
  expect([m.logRankChiSquare, m.median, m.medianLower95, m.medianUpper95]).toEqual(near([r.logRank, ...r.median]));
});

test('scores at a horizon weight the cases that outlast a censored one', () => {
  // The case censored at 2 hands its weight to the three after it, so the events weigh 1 and 4/3.
  const cases = followUp([1, 2, 3, 5, 6], [1, 0, 1, 1, 0]);
  const scores = scoreAtHorizon(cases, 4, Float64Array.of(0.9, 0.5, 0.3, 0.4, 0.1), Float64Array.of(1, 1, 0, 1, 0));
  expect(scores).toMatchObject(near({ sensitivity: 3 / 7, specificity: 0.5, auc: 5 / 7 }));
  expect([...losses.imputeCensored(cases)]).toEqual(near([1, 14 / 3, 3, 5, 6]));
});

test('every network’s gradient agrees with finite differences', () => {
  const [time, event, ...inputs] = simulateSurvival(30, HAZARDS.linear, 2).columns.map(({ values }) => values);
  const cases = followUp(
    time.map((value) => Math.ceil(value * 5)),
    event,
  );
  const x = fromColumns(inputs);
  const intervals = losses.intervalsOf(cases, [2, 4, 6]);
  for (const [criterion, outputs] of [
    [losses.partialLikelihoodLoss(x, cases), 1],
    [losses.discreteLoss(x, cases, intervals), 4],
    [losses.timeCodedLoss(x, cases, intervals), 1],
    [losses.singlePointLoss(x, cases, losses.horizonInterval(cases, 3)), 1],
    [losses.buckleyJamesLoss(x, cases), 1],
  ]) {
    const layers = [
      { size: 3, activation: 'tansig' },
      { size: outputs, activation: 'purelin' },
    ];
    const architecture = { inputs: criterion.x.columns, layers, direct: true };
    withKernels(64, (kernels) => {
      const objective = new PenalisedObjective(kernels, architecture, criterion);
      const w = kernels.copyOf(initialWeights(architecture, 0.5, createRandom(1)));
      const gradient = kernels.vector(w.length);
      objective.evaluate(w, gradient);
      const moved = (at, step) => objective.evaluate(kernels.copyOf(w.with(at, w[at] + step)));
      expect([...gradient]).toEqual(
        near(
          [...w.keys()].map((at) => (moved(at, 1e-5) - moved(at, -1e-5)) / 2e-5),
          1e-5,
        ),
      );
    });
  }
});

test.each(SURVIVAL_MODELS.slice(3))(
  '%s learns what Cox cannot, is calibrated, and predicts from its file',
  async (method) => {
    const table = simulateSurvival(400, HAZARDS.interaction, 3);
    const result = await survive(table, { method, folds: 3 });
    expectWrittenUp(result);
    expect(result.verdict).toBe('better');
    expect(result.measures.testCIndex - result.measures.coxCIndex).toBeGreaterThan(0.05);
    expect(result.measures.testBrier).toBeLessThan(result.measures.coxBrier);
    expect([...applyModel(result.model, table).columns[0].values]).toEqual(near(result.saved('predicted')));
    const { y } = whatIf(result.model, ['1', '1', '0'])[1].series[0];
    expect(y).toEqual(y.toSorted((a, b) => b - a));
    expect(() => applyModel({ ...result.model, features: result.model.features.slice(1) }, table)).toThrow(UserError);
  },
);

test('noise is seldom taken for a prognosis', async () => {
  const verdicts = [];
  for (let seed = 1; seed <= 100; seed++)
    verdicts.push((await survive(simulateSurvival(100, HAZARDS.none, 6, seed))).verdict);
  expect(verdicts.filter((verdict) => verdict === 'better').length).toBeLessThanOrEqual(5);
});

test('events are read as people type them, and ambiguous codes are asked about', async () => {
  const time = [1, 2, 3, 4];
  const events = async (event, eventValue = '') =>
    (await survive(tableWith({ time, event }), { eventValue })).measures.events;
  expect(await events(['死亡', '存活', '死亡', '死亡'])).toBe(3);
  expect(await events(['Dead', 'alive ', 'dead', null])).toBe(2);
  expect(await events([1, 2, 1, 1], '2')).toBe(1);
  await expect(events([1, 2, 1, 1])).rejects.toMatchObject({ detail: { key: 'survival.whichEvent' } });
});

test('a column that marks censoring is read the other way round, and one that may do so is asked about', async () => {
  const events = async (column) =>
    (
      await analyse('survival', tableOf([numberColumn('time', [1.5, 2, 3, 4]), column]), {
        time: ['time'],
        event: [column.name],
      })
    ).measures.events;
  const marks = [0, 0, 1, 0];
  const valueLabels = [
    { value: 0, label: 'Died' },
    { value: 1, label: 'Censored' },
  ];
  expect(await events(numberColumn('is_censored', marks))).toBe(3);
  expect(await events(textColumn('是否删失', ['否', '否', '是', '否']))).toBe(3);
  expect(await events(numberColumn('v2', marks, { label: 'Alive' }))).toBe(3);
  expect(await events(numberColumn('censored', marks, { valueLabels }))).toBe(3);
  expect(await events(numberColumn('status', marks, { label: 'Status (1=dead, 0=censored)' }))).toBe(1);
  await expect(events(numberColumn('cens', marks))).rejects.toMatchObject({ detail: { key: 'survival.whichEvent' } });
});

const cancerWith = (name, valueOf, structure = {}) => ({
  ...cancer,
  columns: [
    ...cancer.columns,
    numberColumn(
      name,
      Array.from({ length: cancer.rowCount }, (_, row) => valueOf(row)),
    ),
  ],
  structure: { unit: [], time: [], ...structure },
});
const byStage = { time: ['months'], event: ['died'], group: ['stage'] };

test('a group with inputs is adjusted for them', async () => {
  const { measures } = await survive(cancer, { ...byStage, inputs: ['age', 'size', 'therapy'] });
  expect(measures['age.b']).toEqual(near(r.b[0]));
});

test('a category without events has an infinite effect, and the rest of the model stands', async () => {
  const [stage, died] = ['stage', 'died'].map((name) => columnNamed(cancer, name).values);
  const sparing = (spared, options = {}) =>
    survive(
      cancerWith('event', (row) => (stage[row] === spared ? 0 : died[row])),
      { time: ['months'], inputs: ['age', 'stage'], ...options },
    );
  const { measures, block, saved, warningText } = await sparing('II');
  expect({ chiSquare: measures.chiSquare, b: measures['age.b'], se: measures['age.se'] }).toEqual(
    near(r.monotone, 1e-6),
  );
  expect(measures.df).toBe(new Set(stage).size);
  expect(block('coefficients').rows[1].slice(1, 5)).toEqual(['−∞', null, null, near(0)]);
  expect(warningText).toContain('infinite');
  expect(Math.max(...saved('predicted'))).toBeLessThan(0.9995);
  for (const method of ['cox', 'weibull']) {
    const [, ...stages] = columnOf((await sparing('I', { method })).block('coefficients'), 1);
    expect(new Set(stages)).toEqual(new Set(['∞']));
  }
});

test('errors and tests are clustered by the unit, as R clusters them', async () => {
  const table = cancerWith('id', (row) => Math.floor(row / 5), { unit: ['id'] });
  const [cox, weibull, km] = await Promise.all(
    [roles, { ...roles, method: 'weibull' }, byStage].map((own) => survive(table, own)),
  );
  expect({
    se: columnOf(cox.block('coefficients'), 2),
    score: cox.measures.chiSquare,
    kmSe: [0, 9, 39].map((at) => km.block('life-table').rows[at][4]),
    logRank: km.measures.logRankChiSquare,
  }).toEqual(near(r.clustered, 1e-6));
  // R makes no allowance for leverage.
  expect(weibull.block('coefficients').notes.at(-1).values.se / r.clusteredShapeSe).toBeCloseTo(1.015, 1.5);
  expect(columnOf((await survive(table, { ...roles, errors: 'classical' })).block('coefficients'), 2)).toEqual(
    near(r.se),
  );
});

test('a weighted row counts as that many cases', async () => {
  const table = cancerWith('count', (row) => row % 3, { weight: 'count' });
  const rows = [...columnNamed(table, 'count').values].flatMap((count, row) => Array(count).fill(row));
  for (const options of [byStage, roles]) {
    const [weighted, repeated] = await Promise.all([table, takeRows(cancer, rows)].map((own) => survive(own, options)));
    expect(weighted.measures).toEqual(repeated.measures);
    expect(weighted.block('at-risk')).toEqual(repeated.block('at-risk'));
  }
  await expect(survive(table, { ...roles, method: 'time-coded' })).rejects.toThrow('cannot use case weights');
});

test('a stopped network is kept but not scored', async () => {
  const options = { ...roles, method: 'discrete-time' };
  const { result, model } = await runProcedure(
    { procedure: 'survival', table: cancer, options },
    {
      ...silentContext,
      map: async (task, shared, inputs) =>
        inputs.map((input) => task.run(shared, input, { ...silentContext, shouldStop: () => true })),
    },
  );
  expect([model.summary.task, result.measures.testCIndex]).toEqual(['survival', undefined]);
});

test('any small table gives a sound model or a clear error', async () => {
  const row = fc.tuple(
    fc.constantFrom(0, 1, 2, 3, 50, 1e9, NaN),
    fc.constantFrom(0, 1, 1),
    fc.constantFrom(-1, 0, 2, 1e6, NaN),
    fc.constantFrom('a', 'b', 'c'),
  );
  const property = fc.asyncProperty(
    fc.array(row, { minLength: 1, maxLength: 30, size: 'max' }),
    fc.constantFrom('km', ...SURVIVAL_MODELS),
    async (rows, method) => {
      const [time, event, x, g] = [0, 1, 2, 3].map((at) => rows.map((own) => own[at]));
      const table = tableWith({ time, event, x, g });
      const result = await survive(table, { method, group: ['g'], hidden: 2 }).catch((error) => {
        if (!(error instanceof UserError)) throw error;
      });
      if (!result) return;
      expect(result.readingText).not.toContain('NaN');
      const chances = result.model ? applyModel(result.model, table).columns[0].values : [];
      expect(chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
    },
  );
  await fc.assert(property, { numRuns: 120 });
});

/** Arm B, a quarter of the cases, has no events. */
function armWithoutEvents() {
  const random = createRandom(3);
  const arm = Array.from({ length: 120 }, (_, row) => (row % 4 === 0 ? 'B' : 'A'));
  const time = arm.map(() => Math.ceil(300 * random()) * 0.1);
  return tableWith({ arm, time, event: arm.map((own) => Number(own === 'A' && random() < 0.7)) });
}

test('the AUC ranks cases within folds, so a shift in one fold’s chances changes nothing', () => {
  const cases = followUp([1, 9, 9, 1, 1, 9], [1, 0, 0, 1, 1, 0]);
  const folds = [Int32Array.of(0, 1, 2), Int32Array.of(3, 4, 5)];
  const { auc, roc } = scoreAtHorizon(
    cases,
    5,
    Float64Array.of(0.8, 0.8, 0.7, 0.3, 0.3, 0.2),
    new Float64Array(6),
    folds,
  );
  // Of four pairs, three are in order and one is tied.
  expect(auc).toBeCloseTo(3.5 / 4, 12);
  expect(roc.y.reduce((total, y) => total + y) / (roc.y.length - 1)).toBeCloseTo(auc, 2);
});

test('an arm without events is told apart, in two risk groups called low and high', async () => {
  for (const seed of [1, 2, 3]) {
    const result = await survive(armWithoutEvents(), { inputs: ['arm'], seed });
    expect(result.measures.testAuc).toBeGreaterThan(0.6);
    expect(result.block('risk-groups').rows.map(([name, n]) => [name.key, n])).toEqual([
      ['survival.lowRisk', 30],
      ['survival.highRisk', 90],
    ]);
    expect(new Set(result.saved('risk_group'))).toEqual(new Set([1, 2]));
    expect(result.readingText + result.methodsText).not.toMatch(/\d{8}/);
  }
});

test('Cox regression leads with its effects, by their labels, and keeps names for its measures', async () => {
  const labels = { size: 'Tumour size', stage: 'Clinical stage' };
  const table = {
    ...cancer,
    columns: cancer.columns.map((column) => ({ ...column, label: labels[column.name] ?? '' })),
  };
  const result = await survive(table, roles);
  expect(result.blocks.slice(0, 2).map(({ id }) => id)).toEqual(['verdict', 'coefficients']);
  expect(columnOf(result.block('coefficients'), 0)).toEqual(
    expect.arrayContaining(['Tumour size', 'Clinical stage = III']),
  );
  expect(result.readingText).toMatch(
    /^The model as a whole was significant.*higher for Clinical stage = III than for Clinical stage = I \(HR [\d.]+, 95% CI.*For prediction/,
  );
  expect(result.measures['size.hazardRatio']).toBeGreaterThan(1);
});

test('a curve with hundreds of censored cases has marks all along it', async () => {
  const time = Array.from({ length: 900 }, (_, row) => row + 1);
  const { blocks } = await survive(
    tableOf([
      numberColumn('time', time),
      numberColumn(
        'event',
        time.map((at) => (at % 3 ? 0 : 1)),
      ),
    ]),
    { inputs: [] },
  );
  const { x } = blocks.find(({ type }) => type === 'chart').series.find(({ mark }) => mark === 'points');
  expect(x.length).toBeGreaterThan(90);
  expect(x.every((at) => at % 3 !== 0)).toBe(true);
  expect(Math.max(...x) - Math.min(...x)).toBeGreaterThan(880);
});
