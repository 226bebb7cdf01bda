import { declarations } from '@shared/procedures/registry';
import { expect, test } from 'vitest';
import { faultsOnScreens, LOOKS } from '../support/walk-screens';

test.each(LOOKS)('every wizard is worded and accessible in %s, %s', async (language, theme) => {
  expect(await faultsOnScreens(language, theme, declarations)).toEqual([]);
});
