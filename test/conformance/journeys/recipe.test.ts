import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { almanacJson } from '../../support/cli';
import { scratchFile } from '../../support/scratch';
import { freshWindow } from '../../support/shared-window';

const edition = (last: number) =>
  `表1 地区生产总值\n年份,产值\n${Array.from({ length: last - 2010 }, (_, i) => `${2011 + i},${100 + 10 * i + (i % 3)}`).join('\n')}\n注：按当年价格计算。\n`;

test('work is recorded, goes stale, follows a new edition, and replays to the same numbers', async () => {
  const file = scratchFile('yearbook.csv', edition(2020));
  const window = await freshWindow();
  const { page, dialog } = window;
  const marks = () => page.locator('.stale-mark').count();
  await window.importFile(file);

  await window.menu('run:compute');
  await dialog.getByLabel('Name', { exact: true }).fill('half');
  await dialog.getByRole('textbox', { name: 'Formula' }).fill('产值 / 2');
  await dialog.getByRole('button', { name: 'Paste' }).click();
  const editor = dialog.getByRole('textbox', { name: 'Recipe' });
  const forecast = '  - { do: run, procedure: forecast, data: yearbook, options: { target: half, horizon: 1 } }\n';
  await editor.fill((await editor.inputValue()) + forecast);
  await window.confirm('Run');
  await page.getByRole('cell', { name: '2021', exact: true }).waitFor();

  await page.locator('.entry-name').first().click();
  await window.cell(9, 1).click();
  await page.keyboard.type('196\n');
  await expect.poll(marks).toBe(2);
  await window.menu('showOutput');
  await window.screenshot('stale');
  await window.button('Run Again').click();
  await expect.poll(marks).toBe(0);

  const names = await window.items();
  writeFileSync(file, edition(2022));
  await window.menu('refresh');
  await dialog.getByText(file).waitFor();
  await window.screenshot('refresh');
  await window.button('Show Changes').click();
  await window.confirm('Refresh');
  await page.getByRole('cell', { name: '2023', exact: true }).waitFor();
  expect([await window.items(), await marks()]).toEqual([names, 0]);

  const [recipe, exported] = ['study.yaml', 'ahead.csv'].map((name) => join(dirname(file), name));
  await window.menu('showRecipe');
  await expect.poll(() => editor.inputValue()).toContain('now: [196]');
  await window.willChoose(recipe);
  await dialog.getByRole('button', { name: 'Save…' }).click();
  await dialog.getByText(recipe).waitFor();
  await window.screenshot('recipe');
  await dialog.getByRole('button', { name: 'Run', exact: true }).click();
  await expect.poll(() => window.nativeMessages()).toEqual([expect.stringContaining('will read a file')]);
  await dialog.getByRole('button', { name: 'Copy' }).waitFor();
  await page.keyboard.press('Escape');
  expect(await window.items()).toEqual(names);

  await page.locator('.entry-name', { hasText: 'yearbook_forecast' }).click();
  await window.willChoose(exported);
  await window.menu('exportData');
  await page.getByText(exported).waitFor();
  expect(readFileSync(exported, 'utf8')).toContain(`2023,${almanacJson('replay', recipe).measures.forecast1},`);

  await window.menu('undo');
  await expect.poll(() => window.cell(9, 1).innerText()).toBe('196');
  await page.locator('.entry-name', { hasText: 'yearbook_forecast' }).click();
  await expect.poll(() => window.cell(0, 0).innerText()).toBe('2021');
});
