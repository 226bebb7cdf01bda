import { join } from 'node:path';
import { applyModel } from '@main/modelling/apply-model';
import { rowsWhere, takeRows } from '@shared/table/rows';
import { columnNamed } from '@shared/table/table';
import { run } from '../procedures/learners/support';
import { shared } from '../support/cli';
import { tableFrom } from '../support/modelling';
import { peerSeconds } from './peers';
import { median, report } from './report';

const file = join(shared, 'data', 'speed', 'letter.csv');
const letter = await tableFrom(file);
const cpuMs = () => Object.values(process.threadCpuUsage()).reduce((sum, micros) => sum + micros / 1000, 0);
// So that `fitMs` counts this thread's CPU time, whatever else the machine is doing.
performance.now = cpuMs;

async function timed(name: string, procedure: string, table, options: object, peer: number, share: number) {
  const runs = [];
  for (const seed of [1, 2, 3, 4, 5]) runs.push(await run(procedure, table, { ...options, seed }));
  const seconds = median(runs.map(({ timing }) => timing.fitMs / 1000));
  report(`${name}: ${seconds.toFixed(3)} s against ${peer} s`, seconds / peer, 'times', { atMost: share });
  return { measure: (key: string) => median(runs.map(({ measures }) => measures[key])), model: runs[0].model };
}

const kohonen = peerSeconds(5.09, 'r/bin/Rscript', 'som-kohonen.R', file, 'gaussian', '3', '0.3', '1');
for (const topology of ['square', 'hexagonal']) {
  const { measure } = await timed(
    `SOM, ${topology}`,
    'som',
    letter,
    { grid: '15x15', epochs: 20, topology, clusters: 2 },
    kohonen,
    0.2,
  );
  report('  quantisation error', measure('quantisationError'), '', { atMost: 1.8 });
  report('  topographic error', measure('topographicError'), '', { atMost: 0.19 });
}

const lloyd = peerSeconds(0.844, 'py/bin/python', 'kmeans.py', file, 'lloyd', 'float32');
const kmeans = await timed('k-means', 'kmeans', letter, { clusters: 26, restarts: 10 }, lloyd, 0.5);
report('  inertia', kmeans.measure('inertia'), '', { atMost: 121_613 });

const [train, test] = [true, false].map((early) =>
  takeRows(
    letter,
    rowsWhere(letter.rowCount, (row) => row < 16_000 === early),
  ),
);
const settings = { target: ['lettr'], cost: 10, gamma: 0.0625, validation: 'none', explain: [] };
const svm = await timed(
  'SVM',
  'svm',
  train,
  settings,
  peerSeconds(1.81, 'py/bin/python', 'svm.py', file, '10', '0.0625', '1'),
  0.5,
);
const started = cpuMs();
const [predicted] = applyModel(svm.model, test).columns;
report('  predicting 4,000 rows', (cpuMs() - started) / 1000, 's');
const right = columnNamed(test, 'lettr').values.filter((truth, row) => truth === predicted.values[row]).length;
report('  accuracy', right / 40, '%', { atLeast: 96.9 });
report('  support vectors', svm.measure('supportVectors'), '');
