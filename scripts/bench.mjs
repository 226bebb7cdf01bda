// Bundles each test/bench/*.bench.ts as the app is bundled, because a test runner's module wrappers would slow it.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { alias, nodePlugins } from './build/settings.mjs';
import { root, run } from './setup/process.mjs';

const folder = join(root, 'test', 'bench');
const outDir = join(root, 'out', 'bench');
const wanted = process.argv.slice(2);
const names = readdirSync(folder)
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''))
  .filter((name) => wanted.length === 0 || wanted.includes(name));

await build({
  configFile: false,
  logLevel: 'error',
  resolve: { alias },
  plugins: nodePlugins(),
  build: {
    ssr: true,
    outDir,
    rolldownOptions: {
      input: Object.fromEntries(names.map((name) => [name, join(folder, `${name}.bench.ts`)])),
      // Shared helpers find the checkout from their own place, so they must lie as deep as the benchmarks.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});

console.log(`${cpus().length} x ${cpus()[0].model}, ${process.platform}, Node ${process.versions.node}`);
for (const name of names) {
  console.log(`\n== ${name}`);
  if ((await run(process.execPath, [join(outDir, `${name}.js`)])) !== 0) process.exitCode = 1;
}
