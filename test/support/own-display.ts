// Windows on one display share its focus and clipboard, so each worker has its own, and one app on it.
import { test } from 'vitest';
import { endSharedApp } from './shared-window';

const displays = process.env.ALMANAC_DISPLAYS?.split(',');
if (displays) process.env.DISPLAY = displays[Number(process.env.VITEST_POOL_ID) - 1];

// Only a fixture is told when its worker ends.
test
  // oxlint-disable-next-line no-empty-pattern -- Vitest reads what a fixture needs from this pattern.
  .extend('sharedApp', { scope: 'worker' }, ({}, { onCleanup }) => onCleanup(endSharedApp))
  .afterAll(({ sharedApp }) => sharedApp);
