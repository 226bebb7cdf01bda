import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { capture, root, toolScript } from '../setup/process.mjs';
import { digest, once } from '../setup/step.mjs';

const MODULE = 'virtual:kernels';
const sourceFolder = join(root, 'src-main', 'core', 'kernels', 'assembly');
const outputFolder = join(root, 'node_modules', '.cache', 'almanac');
// No relaxed SIMD: its rounding depends on the processor, and results must not.
const FEATURES = ['-O3', '--noAssert', '--enable', 'simd,threads', '--runtime', 'stub', '--use', 'abort='];
const FLAGS = [...FEATURES, '--importMemory', '--sharedMemory', '--maximumMemory', '65535'];

// Both builds share one memory, so each keeps its constants in its own half of the first page.
const BUILDS = { 32: ['--use', 'Real=f32'], 64: ['--use', 'Real=f64', '--memoryBase', '32768'] };

async function compile(precision, sources) {
  const wasm = join(outputFolder, `kernels${precision}.wasm`);
  const flags = [...FLAGS, ...BUILDS[precision]];
  const fingerprint = digest([...flags, ...sources.map((source) => readFileSync(source))].join('\n'));
  await once(`${wasm}.done`, fingerprint, () => {
    mkdirSync(outputFolder, { recursive: true });
    const entry = join(sourceFolder, 'index.ts');
    const result = capture(process.execPath, [toolScript('assemblyscript', 'asc'), entry, '-o', wasm, ...flags]);
    if (!result.ok) throw new Error(result.stderr);
  });
  return readFileSync(wasm, 'base64');
}

/** Serves the AssemblyScript kernels as `virtual:kernels`: WebAssembly in base64, by precision. */
export function kernelsPlugin() {
  return {
    name: 'almanac-kernels',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const sources = readdirSync(sourceFolder).map((file) => join(sourceFolder, file));
      for (const source of sources) this.addWatchFile(source);
      return `export default ${JSON.stringify({ 32: await compile(32, sources), 64: await compile(64, sources) })};`;
    },
  };
}
