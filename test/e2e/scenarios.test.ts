import { expect, test } from 'vitest';
import { freshWindow } from '../support/shared-window';

test('the worked example goes from a yearbook to the peaks, and follows a cell of the grid', async () => {
  const window = await freshWindow();
  const { page } = window;
  await page.getByRole('button', { name: /When will carbon emissions peak/ }).click();
  const cell = window.dialog.getByRole('textbox', { name: /^High, GDP per head.*2036–2040/ });
  await expect.poll(() => cell.inputValue(), { timeout: 60_000 }).toBe('3.6%');
  await cell.fill('');
  expect(await cell.getAttribute('placeholder')).toMatch(/^\d[\d.]*%$/);
  await cell.fill('9%');
  await window.confirm('Run');
  await page.getByText('No peak by 2040').waitFor();
});
