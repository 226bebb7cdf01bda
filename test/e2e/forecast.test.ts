import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

const NEWEST_FIRST = 'year,output\n2023,181\n2022,166\n2021,158\n2020,139\n2019,133\n2018,121\n2017,108\n2016,100\n';

test('a short yearly table becomes a fan chart of the next five years', async () => {
  const window = await freshWindow();
  const { page } = window;
  await window.importFile(scratchFile('output.csv', NEWEST_FIRST));
  await window.menu('run:forecast');
  await page
    .getByRole('listbox', { name: 'Variables in the dataset' })
    .getByRole('option', { name: 'output' })
    .dblclick();
  await window.confirm('Run');
  const chart = page.locator('.js-plotly-plot').first();
  await page.getByText('History and forecast: output').last().scrollIntoViewIfNeeded();
  await expect.poll(() => chart.textContent(), { timeout: 30_000 }).toMatch(/2016.*2028.*95% interval/s);
});
