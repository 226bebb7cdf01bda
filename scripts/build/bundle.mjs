import { build } from 'vite';
import { alias, nodePlugins } from './settings.mjs';

/** Bundles TypeScript programs as the app is bundled, because a test runner's module wrappers would slow them. */
export function bundle(input, outDir) {
  return build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    plugins: nodePlugins(),
    build: {
      ssr: true,
      outDir,
      // Shared helpers find the checkout from their own place, so they must lie as deep as the programs.
      rolldownOptions: { input, output: { chunkFileNames: '[name]-[hash].js' } },
    },
  });
}
