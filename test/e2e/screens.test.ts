import { expect, test } from 'vitest';
import { faultsOnScreens, SAMPLE_WIZARDS } from '../support/walk-screens';

test('every screen and kind of control is worded and accessible in English, light', async () => {
  expect(await faultsOnScreens('en', 'light', SAMPLE_WIZARDS)).toEqual([]);
});
