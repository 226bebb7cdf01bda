import { expect, test } from 'vitest';
import { openWindow } from '../support/open-window';
import { scratchFile } from '../support/scratch';

const PANEL = ['region,year,output,staff']
  .concat(
    ['North', 'East', 'West'].flatMap((region, at) =>
      [2021, 2022, 2023].map((year, since) =>
        [region, year, 100 * (at + 1) + 10 * since, 5 + ((at * 7 + since * 3) % 5)].join(),
      ),
    ),
  )
  .join('\n');

test('regions by years is two drags, and the table follows an edit', async () => {
  const window = await openWindow();
  const { page, dialog } = window;
  await window.importFile(scratchFile('panel.csv', PANEL));
  await window.menu('run:table');
  const list = (name: string) => dialog.getByRole('listbox', { name, exact: true });
  const variable = (name: string) => dialog.locator('.role-source').getByRole('option', { name, exact: true });
  await variable('region').dragTo(list('Rows'));
  await variable('year').dragTo(list('Columns'));
  await dialog.getByRole('row', { name: /^Total 600 630 660/ }).waitFor();
  await window.confirm('Run');

  await window.menu('showData');
  await window.cell(0, 2).click();
  await page.keyboard.type('150');
  await page.keyboard.press('Enter');
  await page.locator('.entry-name', { hasText: 'Pivot' }).click();
  await page.getByRole('row', { name: /^Total 650 630 660/ }).waitFor();
  await window.menu('undo');
  await expect.poll(() => window.cell(0, 2).innerText()).toBe('100');
  await page.locator('.entry-name', { hasText: 'Pivot' }).click();
  await page.getByRole('row', { name: /^Total 600 630 660/ }).waitFor();

  for (const target of ['output', 'staff']) {
    await window.menu('run:linear');
    await variable(target).dblclick();
    await window.confirm('Run');
  }
  await window.menu('run:regressions');
  const headings = () => dialog.locator('.groups th').allInnerTexts();
  await expect.poll(headings, { timeout: 20_000 }).toEqual(['output', 'staff']);
  const chosen = dialog.locator('.result-lists ol li');
  await chosen.last().dragTo(chosen.first());
  await expect.poll(headings, { timeout: 20_000 }).toEqual(['staff', 'output']);
  await window.confirm('Run');
  expect(await window.items()).toContain('Regressions Side by Side');
});
