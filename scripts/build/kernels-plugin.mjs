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

/** Serves the AssemblyScript kernels, compiled to WebAssembly, as the base64 default export of `virtual:kernels`. */
export function kernelsPlugin() {
  return {
    name: 'almanac-kernels',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const sources = readdirSync(sourceFolder).map((file) => join(sourceFolder, file));
      for (const source of sources) this.addWatchFile(source);
      const wasm = join(outputFolder, 'kernels.wasm');
      const fingerprint = digest([...FLAGS, ...sources.map((source) => readFileSync(source))].join('\n'));
      await once(`${wasm}.done`, fingerprint, () => {
        mkdirSync(outputFolder, { recursive: true });
        const entry = join(sourceFolder, 'index.ts');
        const result = capture(process.execPath, [toolScript('assemblyscript', 'asc'), entry, '-o', wasm, ...FLAGS]);
        if (!result.ok) throw new Error(result.stderr);
      });
      return `export default ${JSON.stringify(readFileSync(wasm, 'base64'))};`;
    },
  };
}
