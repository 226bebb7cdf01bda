import { run } from '../procedures/learners/support';
import { simulate } from '../support/modelling';
import { report } from './report';

const RUNS = [
  ['svm', {}],
  ['forest', {}],
  ['tree', {}],
  ['neighbours', {}],
  ['bagging', {}],
  ...['kmeans', 'ols', 'gradient', 'radius', 'online'].map((centres) => ['rbf', { centres }]),
  ...['pnn', 'rbpnn', 'wavelet'].map((method) => ['rbf', { method }]),
  ['anfis', {}],
  ...['lvq', 'counterprop', 'perceptron'].map((method) => ['classic', { method }]),
  ['kmeans', {}],
  ['som', {}],
  ['competitive', {}],
  ['competitive', { method: 'art' }],
];

for (const rows of (process.env.ROWS ?? '500,10000').split(',').map(Number)) {
  const table = simulate(rows, 10, ([a, b, c], noise) => String(a * b + c + 0.3 * noise > 0));
  for (const [procedure, options] of RUNS) {
    const roles = ['kmeans', 'som', 'competitive'].includes(procedure) ? {} : { target: ['y'] };
    const started = process.threadCpuUsage();
    const { measures } = await run(procedure, table, Object.assign(roles, options));
    const accuracy = measures.testAccuracy ? `, ${(100 * measures.testAccuracy).toFixed(1)}% right` : '';
    report(
      `${rows} x 10: ${[procedure, ...Object.values(options)].map(String).join(' ')}${accuracy}`,
      process.threadCpuUsage(started).user / 1e6,
      's',
    );
  }
}
