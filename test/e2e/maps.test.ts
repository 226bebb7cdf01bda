import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gridOfCells } from '../support/boundaries';
import { scratchFolder } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

test('boundaries are loaded once, keep their approval number and survive a new name', async () => {
  const [boundaries, data] = ['cells.geojson', 'values.csv'].map((name) => join(scratchFolder(), name));
  writeFileSync(boundaries, JSON.stringify(gridOfCells(3, 2)));
  writeFileSync(data, 'cell,value\nC0,1.5\nC1,2.5\nC2,4.5\nC3,8.5\nC4,9.5\n');
  const window = await freshWindow();
  const { page, dialog } = window;
  await window.importFile(data);
  await window.menu('chart:map');
  for (const name of ['cell', 'value'])
    await dialog.getByRole('listbox').first().getByRole('option', { name, exact: true }).dblclick();
  await dialog.getByText('needs a file of boundaries').waitFor();
  await window.willChoose(boundaries);
  await window.button('Load…').click();
  await dialog.getByLabel('Approval number').fill('GS(2024)0650号');
  await page.keyboard.press('Enter');
  await dialog.getByText('approval number: GS(2024)0650号').waitFor();
  await window.confirm('OK');
  await page.locator('svg.map').waitFor();
  expect(await page.locator('svg.map path[data-point]').count()).toBe(5);

  await page.evaluate(async () => {
    const ask = async (name, input?) => (await globalThis.almanac.request(name, input)).value;
    const { id } = (await ask('window.state')).items.find(({ name }) => name === 'cells');
    await ask('item.rename', { id, name: 'base' });
  });
  await window.menu('showStart');
  await window.menu('showChart');
  await page.locator('svg.map path[data-point]').first().click();
  await page
    .locator('.view-bar')
    .getByText(/1 selected row/)
    .waitFor();
  expect(window.errors).toEqual([]);
});

test('an index’s groups are named beside its indicators', async () => {
  const data = join(scratchFolder(), 'indicators.csv');
  writeFileSync(data, 'place,"Farms, forests",Income,Air\nA,1.5,2.5,9.5\nB,2.5,1.5,4.5\nC,4.5,7.5,1.5\n');
  const window = await freshWindow();
  const { page, dialog } = window;
  await window.importFile(data);
  await window.menu('run:composite');
  for (const name of ['Farms, forests', 'Income', 'Air'])
    await dialog.getByRole('listbox').first().getByRole('option', { name }).dblclick();
  await dialog.getByRole('tab', { name: 'Method' }).click();
  for (const name of ['Farms, forests', 'Income'])
    await dialog.getByLabel(`Group of ${name}`).pressSequentially('Rural economy');
  await window.confirm('Run');
  await page.getByText('The sub-index Rural economy combined Farms, forests and Income').waitFor({ state: 'attached' });
  expect(window.errors).toEqual([]);
});
