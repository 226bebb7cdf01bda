import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

const YEARBOOK = `year,population,output\n${[108, 121, 133, 139, 158, 166, 181, 190, 207, 221]
  .map((output, index) => `${2014 + index},${50 + index / 2},${output}`)
  .join('\n')}`;

test.each([
  ['the goal', ['Forecast future values', 'Choose a file…', 'Import']],
  ['the file', [/^Import Data…/, 'Import', 'What do you want to do?']],
])('starting from %s, six clicks forecast any column of a file', async (_start, buttons) => {
  const window = await freshWindow();
  const { page, dialog } = window;
  await page.evaluate(() => {
    globalThis.clicks = 0;
    addEventListener('pointerdown', () => globalThis.clicks++, true);
  });
  await window.willChoose(scratchFile('yearbook.csv', YEARBOOK));
  for (const name of buttons)
    await (name === 'Import' ? dialog : page).getByRole('button', { name, exact: true }).click();
  await dialog.getByRole('radio', { name: 'output' }).click();
  await dialog.getByRole('button', { name: 'Run' }).first().click();

  const chart = page.locator('.js-plotly-plot').first();
  await expect.poll(() => chart.textContent(), { timeout: 30_000 }).toMatch(/2028.*output/s);
  if (process.env.ALMANAC_SCREENSHOTS) await window.screenshot('six-clicks');
  const { y, height } = await chart.boundingBox();
  expect(y + height).toBeLessThan(await page.evaluate(() => innerHeight));
  const fileDialogs = 1;
  expect((await page.evaluate(() => globalThis.clicks)) + fileDialogs).toBeLessThanOrEqual(6);
});
