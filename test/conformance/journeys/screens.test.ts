import { expect, test } from 'vitest';
import { faultsOnScreens, SAMPLE_WIZARDS } from '../../support/walk-screens';

test('every screen and kind of control is worded and accessible in Chinese, dark', async () => {
  expect(await faultsOnScreens('zh', 'dark', SAMPLE_WIZARDS)).toEqual([]);
});
