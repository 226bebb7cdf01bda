import { join } from 'node:path';
import { defineConfig } from 'electron-vite';
import { BUNDLED_LIST } from './scripts/build/notices.mjs';
import { alias, nodePlugins } from './scripts/build/settings.mjs';
import { root } from './scripts/setup/process.mjs';

const page = (name) => join(root, 'src-renderer', name);
const license = { fileName: BUNDLED_LIST };

const { main, ...window } = defineConfig({
  main: {
    resolve: { alias },
    plugins: nodePlugins(),
    build: {
      license,
      // The command line also runs on Node, of which this is the oldest that the launcher keeps.
      target: 'node22.12',
      rolldownOptions: {
        input: {
          shell: 'src-main/shell/main.ts',
          cli: 'src-main/cli/main.ts',
          'job-worker': 'src-main/jobs/job-worker.ts',
          'task-worker': 'src-main/jobs/task-worker.ts',
        },
        // One flat folder, so that any chunk finds the worker files beside itself.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload script cannot be an ES module.
    build: { rolldownOptions: { input: { preload: 'src-main/shell/preload.ts' }, output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    build: {
      license,
      minify: true,
      rolldownOptions: { input: { index: page('index.html'), printer: page('printer.html') } },
    },
  },
});

// The command line needs only the main part, so the launcher builds the two separately.
export default { main: { main }, window }[process.env.ALMANAC_PART] ?? { main, ...window };
