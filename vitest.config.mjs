import { defineConfig } from 'vitest/config';
import { alias, nodePlugins } from './scripts/build/settings.mjs';

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  resolve: { alias },
  plugins: nodePlugins(),
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    setupFiles: ['test/support/seed-properties.ts', 'test/support/own-checkpoints.ts'],
    projects: [
      project('unit', {
        include: ['test/**/*.test.ts'],
        exclude: ['test/e2e/**', 'test/conformance/**', 'test/stress/**'],
        maxWorkers: '100%',
        // Loading the source afresh for every file took a third of the time.
        isolate: false,
        restoreMocks: true,
        unstubGlobals: true,
      }),
      // One window at a time: they share the display's focus and clipboard.
      project('e2e', {
        include: ['test/e2e/**/*.test.ts'],
        fileParallelism: false,
        testTimeout: 120_000,
        expect: { poll: { timeout: 15_000 } },
      }),
      project('conformance', { include: ['test/conformance/**/*.test.ts'], testTimeout: 600_000 }),
      project('stress', {
        include: ['test/stress/**/*.test.ts'],
        fileParallelism: false,
        testTimeout: 1_800_000,
        expect: { poll: { timeout: 60_000 } },
      }),
    ],
  },
});
