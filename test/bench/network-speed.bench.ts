import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom, normal } from '@main/core/random';
import { writeTable } from '@main/formats/write-table';
import { applyModel } from '@main/modelling/apply-model';
import { indices } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import { silentContext } from '@shared/jobs/context';
import { flagOf } from '@shared/procedures/option-text';
import { takeRows } from '@shared/table/rows';
import { columnNamed, numberColumn, tableOf, textColumn, type Table } from '@shared/table/table';
import { almanacJson, root, shared } from '../support/cli';
import { fitNetwork, tableFrom } from '../support/modelling';
import { peerSeconds } from './peers';
import { median, report } from './report';

const folder = join(shared, 'data', 'speed');
const MOST_EPOCHS = 200;
const SEEDS = [1, 2, 3, 4, 5];

/** For each seed, finds the fewest epochs at which the test rows pass, and then times a fresh command that runs so many. */
async function timeToReach(name: string, train: Table, test: Table, options, passes, peer: number) {
  const scratch = mkdtempSync(join(tmpdir(), 'almanac-bench-'));
  const file = join(scratch, 'train.csv');
  await writeTable(train, file);
  const timings = [];
  for (const seed of SEEDS) {
    const settings = {
      activation: 'tansig',
      scaling: 'zscore',
      trainer: 'adam',
      learningRate: 0.03,
      restarts: 1,
      validation: 'none',
      ...options,
      seed,
      epochs: 0,
    };
    const reaches = async () =>
      passes(applyModel((await fitNetwork(train, { ...settings, explain: [] })).model, test).columns[0].values);
    do settings.epochs++;
    while (settings.epochs < MOST_EPOCHS && !(await reaches()));
    const flags = Object.entries(settings).flatMap(([option, value]) => [flagOf(option), String(value)]);
    const { timing } = almanacJson('run', 'network', file, ...flags, '--threads', '1');
    timings.push(settings.epochs < MOST_EPOCHS ? timing : { fitMs: Infinity, totalMs: Infinity });
  }
  rmSync(scratch, { recursive: true });
  report(`${name}, against ${peer} s`, median(timings.map(({ fitMs }) => fitMs / 1000)), 's', { atMost: peer / 2 });
  report('  the rest of the result', median(timings.map(({ fitMs, totalMs }) => (totalMs - fitMs) / 1000)), 's');
}

async function friedman() {
  const files = ['train', 'test'].map((part) => join(folder, `friedman-${part}.csv`));
  const [train, test] = await Promise.all(files.map(tableFrom));
  const observed = columnNamed(test, 'y').values;
  await timeToReach(
    'Friedman 10-20-1 to RMSE 1.06',
    train,
    test,
    { target: ['y'], hidden: [20], batchSize: 128 },
    (predicted) => Math.sqrt(mean(predicted.map((value, row) => (value - observed[row]) ** 2))) <= 1.06,
    peerSeconds(0.091, 'py/bin/python', 'mlp.py', 'friedman', ...files, '--solver', 'lbfgs', '--alpha', '1'),
  );
}

async function letter() {
  const file = join(folder, 'letter.csv');
  const table = await tableFrom(file);
  const [train, test] = [[0, 16_000], [16_000]].map((ends) => takeRows(table, indices(table.rowCount).slice(...ends)));
  const observed = columnNamed(test, 'lettr').values;
  await timeToReach(
    'Letter 16-64-26 to 93% accuracy',
    train,
    test,
    { target: ['lettr'], hidden: [64] },
    (predicted) => mean(predicted.map((value, row) => Number(value === observed[row]))) >= 0.93,
    peerSeconds(0.368, 'py/bin/python', 'mlp.py', 'letter', file, '--batch', '1000', '--rate', '0.03'),
  );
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
