import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { almanacJson } from '../support/cli';
import { scratchFolder } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

test('a lab opens in an empty project, redraws as it is changed, and keeps its result and traces', async () => {
  const window = await freshWindow();
  const { page, dialog } = window;
  await window.menu('run:smith-pid');
  await dialog.getByText('below that of the fixed Smith-PID').waitFor();
  await dialog.getByLabel('Transfer function').fill('1/(s-1)');
  await dialog.getByRole('alert').getByText('needs a stable plant').waitFor();
  await dialog.getByLabel('Transfer function').fill('2 exp(-5s)/(8s+1)');
  await dialog.getByLabel('Save the traces').check();
  await window.confirm('Run');
  await page.locator('.chart svg').first().waitFor({ state: 'attached' });
  expect(await window.items()).toEqual(['smith-pid', 'Self-Tuning Smith-PID']);
  await window.button('Change settings…').click();
  expect(await dialog.getByLabel('Transfer function').inputValue()).toBe('2 exp(-5s)/(8s+1)');
  await window.confirm('Cancel');

  await window.menu('run:pendulum');
  await dialog.getByRole('button', { name: 'Play' }).click();
  await expect.poll(async () => Number(await dialog.getByRole('slider').inputValue())).toBeGreaterThan(3);
});

test('a lab runs on the command line with no data, and replays to the same numbers', () => {
  const [recipe, data, project] = ['lab.yaml', 'links.csv', 'lab.almanac'].map((name) => join(scratchFolder(), name));
  const { measures } = almanacJson(
    'run',
    'link-design',
    '--runs',
    '2',
    '--save-recipe',
    recipe,
    '--save-data',
    data,
    '--project',
    project,
  );
  expect(readFileSync(data, 'utf8')).toMatch(/^from,to,cost,revenue,existing,chosen/);
  expect(almanacJson('replay', recipe).measures).toEqual(measures);
  expect(almanacJson('run', 'link-design', data).measures.profit).toBe(measures.profit);
});
