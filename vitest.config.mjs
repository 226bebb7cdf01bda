import { defineConfig } from 'vitest/config';
import { alias, nodePlugins } from './scripts/build/settings.mjs';

const project = (name, test) => ({ extends: true, test: { name, ...test } });

/** Windows share a display's focus and clipboard, so only as many run at once as there are displays. */
const windowTests = (name, folder, groupOrder) =>
  project(name, {
    include: [`${folder}/**/*.test.ts`],
    setupFiles: ['test/support/own-display.ts'],
    maxWorkers: process.env.ALMANAC_DISPLAYS?.split(',').length ?? 1,
    sequence: { groupOrder },
    isolate: false,
    testTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
  });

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
      windowTests('e2e', 'test/e2e', 1),
      project('conformance', {
        include: ['test/conformance/**/*.test.ts'],
        exclude: ['test/conformance/journeys/**'],
        testTimeout: 600_000,
      }),
      windowTests('journeys', 'test/conformance/journeys', 2),
      project('stress', {
        include: ['test/stress/**/*.test.ts'],
        fileParallelism: false,
        testTimeout: 1_800_000,
        expect: { poll: { timeout: 60_000 } },
      }),
    ],
  },
});
