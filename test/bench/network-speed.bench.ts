import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromColumns, pickRows, rowOf } from '@main/core/algebra/matrix';
import { withKernels } from '@main/core/kernels/kernels';
import { toNetwork } from '@main/core/network/architecture';
import { CaseBlocks } from '@main/core/network/case-blocks';
import { DecayPattern } from '@main/core/network/decay-pattern';
import { initialWeights } from '@main/core/network/initial-weights';
import { NetworkObjective } from '@main/core/network/network-objective';
import { predictAverage } from '@main/core/network/predict';
import { trainers } from '@main/core/optimisers/trainers';
import { createRandom, normal } from '@main/core/random';
import { writeTable } from '@main/formats/write-table';
import { fitScaling } from '@main/modelling/preprocessing/scaling';
import { indices } from '@shared/arrays/indices';
import { indexOfLeast } from '@shared/arrays/numbers';
import { silentContext } from '@shared/jobs/context';
import { numberColumn, tableOf, textColumn, type Table } from '@shared/table/table';
import { almanacJson, root, shared } from '../support/cli';
import { fitNetwork, tableFrom } from '../support/modelling';
import { median, report } from './report';

const folder = join(shared, 'data', 'speed');
const MOST_EPOCHS = 2000;

function cpuSeconds() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}

/** The first `trainCount` rows train, and set the scaling. */
function standardised(columns: Float64Array[], trainCount: number) {
  return fromColumns(
    columns.map((values) => {
      const { centre, scale } = fitScaling(values.subarray(0, trainCount), 'zscore');
      return values.map((value) => (value - centre) / scale);
    }),
  );
}

/** The median, over five seeds, of the CPU seconds until the test rows pass. The clock stops while they are scored. */
function secondsToReach({ x, y, trainCount, layers, trainer, decay = 0, tuning = {}, passes }) {
  const architecture = { inputs: x.columns, layers, direct: false };
  const test = pickRows(x, indices(x.rows).subarray(trainCount));
  const timeOf = (seed: number) =>
    withKernels(32, (kernels) => {
      let spent = 0;
      let resumed = cpuSeconds();
      const random = createRandom(seed);
      const objective = new NetworkObjective(architecture, new CaseBlocks(kernels, { x, y }, indices(trainCount)));
      new DecayPattern(architecture).apply(objective, decay);
      const w = kernels.copyOf(initialWeights(architecture, 'scaled', random));
      for (const _ of trainers[trainer].optimiser(objective, w, { random, ...tuning }).take(MOST_EPOCHS)) {
        spent += cpuSeconds() - resumed;
        if (passes(predictAverage([{ share: 1, ...toNetwork(architecture, w) }], test))) return spent;
        resumed = cpuSeconds();
      }
      return Infinity;
    });
  return median([1, 2, 3, 4, 5].map(timeOf));
}

async function friedman() {
  const [train, test] = await Promise.all(
    ['train', 'test'].map((part) => tableFrom(join(folder, `friedman-${part}.csv`))),
  );
  const columns = train.columns.map(({ values }, index) =>
    Float64Array.from([...values, ...test.columns[index].values]),
  );
  const { centre, scale } = fitScaling(train.columns.at(-1).values, 'zscore');
  const observed = test.columns.at(-1).values;
  const task = {
    x: standardised(columns.slice(0, -1), train.rowCount),
    y: standardised(columns.slice(-1), train.rowCount),
    trainCount: train.rowCount,
    layers: [
      { size: 20, activation: 'tansig' },
      { size: 1, activation: 'purelin' },
    ],
    passes: ({ values }) =>
      Math.sqrt(
        values.reduce((sum, output, row) => sum + (centre + scale * output - observed[row]) ** 2, 0) / values.length,
      ) <= 1.06,
  };
  report('Friedman 10-20-1 to RMSE 1.06, L-BFGS', secondsToReach({ ...task, trainer: 'lbfgs', decay: 1 }), 's', {
    atMost: 0.091 / 2,
  });
  report(
    'Friedman 10-20-1 to RMSE 1.06, Adam',
    secondsToReach({ ...task, trainer: 'adam', tuning: { learningRate: 0.03, batchSize: 128 } }),
    's',
    {
      atMost: 0.091 / 2,
    },
  );
}

async function letter() {
  const trainCount = 16_000;
  const { columns } = await tableFrom(join(folder, 'letter.csv'));
  const classes = columns.at(-1).values.map((name) => name.charCodeAt(0) - 65);
  const isRight = (outputs, row: number) =>
    indexOfLeast(rowOf(outputs, row).map((p) => -p)) === classes[trainCount + row];
  const seconds = secondsToReach({
    x: standardised(
      columns.slice(0, -1).map(({ values }) => values),
      trainCount,
    ),
    y: fromColumns([classes]),
    trainCount,
    layers: [
      { size: 64, activation: 'tansig' },
      { size: 26, activation: 'softmax' },
    ],
    trainer: 'adam',
    tuning: { learningRate: 0.03 },
    passes: (outputs) => indices(outputs.rows).filter((row) => isRight(outputs, row)).length >= 0.93 * outputs.rows,
  });
  report('Letter 16-64-26 to 93% accuracy, Adam', seconds, 's', { atMost: 0.368 / 2 });
}

function threads() {
  const search = [
    'run',
    'network',
    join(shared, 'data', 'tabular', 'concrete.csv'),
    '--target',
    'compressive_strength',
    '--search',
    'layers',
  ];
  const [one, two] = ['1', '2'].map((count) => almanacJson(...search, '--threads', count));
  report('Size search on one thread', one.timing.fitMs / 1000, 's');
  report('Size search: speed-up on two threads', one.timing.fitMs / two.timing.fitMs, 'times', { atLeast: 1.7 });
  report(
    'Size search: results that differ between them',
    Number(JSON.stringify(one.blocks) !== JSON.stringify(two.blocks)),
    '',
    { atMost: 0 },
  );
}

/** Four classes of unequal size from a noisy, curved rule; a third of the inputs are skewed counts. */
function largeTable(rows: number, inputs: number) {
  const random = createRandom(1);
  const hidden = Array.from({ length: inputs }, () => Float64Array.from({ length: rows }, () => normal(random)));
  const classes = Array.from({ length: rows }, (_, row) => {
    const score = hidden[0][row] * hidden[1][row] + Math.abs(hidden[2][row]) + hidden[3][row] + 0.2 * normal(random);
    return 'abcd'[[-0.5, 1, 3].filter((edge) => score > edge).length];
  });
  const recorded = hidden.map((values, input) =>
    values.map((value) => (input % 3 ? Math.round(100 * value) / 100 : Math.round(Math.exp(value + 4)))),
  );
  return tableOf([...recorded.map((values, input) => numberColumn(`x${input + 1}`, values)), textColumn('y', classes)]);
}

/** Asks to stop half a second into training, then times the end of the fit and the arrival of the result. */
async function stopping(table: Table, trainer: string) {
  let askedAt = Infinity;
  let fitEnded = 0;
  const monitor = { ...silentContext, shouldStop: () => performance.now() > askedAt };
  const runOrder = (task, fitData, order) => {
    if (order.learner === 'linear') return task.run(fitData, order, monitor);
    let polls = 0;
    // The kept model is first polled by its trainer.
    const shouldStop = () => (++polls === 1 && (askedAt = performance.now() + 500), monitor.shouldStop());
    const fit = task.run(fitData, order, { ...monitor, shouldStop });
    fitEnded = performance.now();
    return fit;
  };
  const map = async (task, fitData, orders) => orders.map((order) => runOrder(task, fitData, order));
  await fitNetwork(table, { hidden: [15], trainer }, { ...monitor, map });
  report(`  Stop during ${trainer}: until training ends`, fitEnded - askedAt, 'ms', { atMost: 200 });
  report(`  Stop during ${trainer}: until every row is scored`, performance.now() - askedAt, 'ms');
}

async function large() {
  const scratch = mkdtempSync(join(tmpdir(), 'almanac-bench-'));
  const file = join(scratch, 'large.csv');
  const table = largeTable(494_000, 34);
  await writeTable(table, file);
  const reportUsage =
    'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';
  const command = [
    join(root, 'out', 'main', 'cli.js'),
    'run',
    'network',
    file,
    '--target',
    'y',
    '--hidden',
    '15',
    '--json',
  ];
  const started = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', reportUsage, ...command], { encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  rmSync(scratch, { recursive: true });
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split('\n').at(-1));
  report('494,000 x 34 to a 34-15-4 classifier, from the file', seconds, 's', { atMost: 15 });
  report('  CPU time', (userCPUTime + systemCPUTime) / 1e6, 's');
  report('  peak memory', maxRSS / 1024, 'MB', { atMost: 1000 });
  report('  test accuracy', 100 * JSON.parse(stdout).measures.testAccuracy, '%');
  for (const trainer of ['adam', 'lm']) await stopping(table, trainer);
}

await friedman();
await letter();
threads();
await large();
