// Bundles and runs each test/bench/*.bench.ts.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { bundle } from './build/bundle.mjs';
import { root, run } from './setup/process.mjs';

const folder = join(root, 'test', 'bench');
const outDir = join(root, 'out', 'bench');
const wanted = process.argv.slice(2);
const names = readdirSync(folder)
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''))
  .filter((name) => wanted.length === 0 || wanted.includes(name));

await bundle(Object.fromEntries(names.map((name) => [name, join(folder, `${name}.bench.ts`)])), outDir);

console.log(`${cpus().length} x ${cpus()[0].model}, ${process.platform}, Node ${process.versions.node}`);
for (const name of names) {
  console.log(`\n== ${name}`);
  if ((await run(process.execPath, [join(outDir, `${name}.js`)])) !== 0) process.exitCode = 1;
}
