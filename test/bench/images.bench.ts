// Accuracy with default settings, through the command line on two threads.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { root, shared } from '../support/cli';
import { mnistFolder } from './mnist';
import { report } from './report';

const field = join(shared, 'data', 'field');
const PRINT_CPU = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())));`;

function run(name: string, args: string[], mostSeconds?: number) {
  const started = performance.now();
  const command = [
    '--import',
    PRINT_CPU,
    join(root, 'out', 'main', 'cli.js'),
    'run',
    ...args,
    '--threads',
    '2',
    '--json',
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 1 << 28 });
  if (status !== 0) throw new Error(stderr);
  const { user, system } = JSON.parse(/\{"user.*\}/.exec(stderr)[0]);
  report(
    `${name}: the whole command`,
    (performance.now() - started) / 1000,
    's',
    mostSeconds && { atMost: mostSeconds },
  );
  report(`${name}: processor time`, (user + system) / 1e6, 's');
  return JSON.parse(stdout).measures;
}

const digitOptions = ['--partition', 'subset', '--resume', 'false'];
const mnist = run('MNIST, CNN alone', ['cnn', mnistFolder(), ...digitOptions], 300);
report('MNIST, CNN', 100 * mnist.testAccuracy, '%', { atLeast: 99 });
const compared = run('MNIST, CNN and BP', ['cnn', mnistFolder(), ...digitOptions, '--compare-bp']);
report('MNIST, BP', 100 * compared.bpAccuracy, '%', { atLeast: 97.5 });

const folder = mkdtempSync(join(tmpdir(), 'almanac-'));
const lines = ['train', 'test'].flatMap((subset, part) => {
  const [header, ...rows] = gunzipSync(readFileSync(join(field, `usps-${subset}.csv.gz`)))
    .toString()
    .trim()
    .split(/\r?\n/);
  return [...(part === 0 ? [`subset,${header}`] : []), ...rows.map((row) => `${subset},${row}`)];
});
writeFileSync(join(folder, 'usps.csv'), lines.join('\n'));
const usps = run('USPS', ['cnn', join(folder, 'usps.csv'), '--target', 'digit', ...digitOptions, '--compare-bp']);
report('USPS, CNN', 100 * usps.testAccuracy, '%', { atLeast: 96.5 });
report('USPS, BP', 100 * usps.bpAccuracy, '%', { atLeast: 93.5 });
rmSync(folder, { recursive: true });

const neu = run('NEU', ['images', join(field, 'neu-steel')]);
report('NEU, features and SVM, 5-fold', 100 * neu.testAccuracy, '%', { atLeast: 95 });
