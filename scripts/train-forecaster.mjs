// Usage: node scripts/train-forecaster.mjs FOLDER, where FOLDER holds world-yearly.csv.gz and china-yearly.csv.
import { join, resolve } from 'node:path';
import { bundle } from './build/bundle.mjs';
import { root, run } from './setup/process.mjs';

const [folder = join(root, '..', 'shared', 'data', 'forecast')] = process.argv.slice(2);
const outDir = join(root, 'out', 'forecaster');
const weights = join(root, 'src-main', 'core', 'series', 'pretrained', 'weights.json');

await bundle({ train: join(root, 'scripts', 'forecaster', 'main.ts') }, outDir);
process.exitCode = await run(process.execPath, [join(outDir, 'train.js'), resolve(folder), weights]);
