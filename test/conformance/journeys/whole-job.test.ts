import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { almanac, examples } from '../../support/cli';
import { openWindow } from '../../support/open-window';
import { scratchFile, scratchFolder } from '../../support/scratch';

const COSTS = join(examples, 'building-cost.csv');
const INPUTS = 'floor_area,storeys,storey_height,basements,soil_bearing,seismic_intensity,structure,finish';
const BIDS = `${INPUTS}\n9000,12,3.3,1,180,7,frame,standard\n4000,4,3.6,0,220,6,bamboo,basic\n`;

test('import, edit, train, apply, export a chart, kill the process, reopen and find everything', async () => {
  const [profile, folder] = [scratchFolder(), scratchFolder()];
  const window = await openWindow({ profile });
  const { page } = window;
  await window.importFile(COSTS);
  await window.willChoose(join(folder, '造价.almanac'));
  await window.menu('saveAs');
  await page.getByText('All changes saved in 造价').waitFor();
  await window.cell(0, 0).click();
  await page.keyboard.type('3333\n');
  await expect.poll(() => window.cell(0, 0).innerText()).toBe('3333');

  await window.menu('run:network');
  expect(await window.button('Run').isDisabled()).toBe(true);
  await page
    .getByRole('listbox', { name: 'Variables in the dataset' })
    .getByRole('option', { name: 'cost' })
    .dblclick();
  await page.getByRole('tab', { name: 'Architecture' }).click();
  await page.getByLabel('Set the layers').check();
  await page.getByLabel('Layer 1').fill('6');
  await page.getByRole('img', { name: 'Diagram of a 8-6-1 network' }).waitFor();
  await window.confirm('Run');
  const scores = await page.locator('.result-table').first().innerText();
  expect(scores).toContain('Linear');

  const chart = page.locator('.block', { has: page.locator('.chart') }).first();
  for (const format of ['png', 'svg']) {
    await window.willChoose(join(folder, `fit.${format}`));
    await chart.getByRole('button', { name: 'Export…' }).click();
    await window.dialog.getByLabel('Format').selectOption(format);
    await window.confirm('Export…');
    await expect.poll(() => existsSync(join(folder, `fit.${format}`))).toBe(true);
  }
  expect(readFileSync(join(folder, 'fit.png')).toString('latin1', 1, 4)).toBe('PNG');
  expect(readFileSync(join(folder, 'fit.svg'), 'utf8')).toMatch(/^<svg.*Predicted/s);

  await page.locator('.block').first().getByRole('button', { name: 'Copy', exact: true }).click();
  const copiedHtml = () =>
    page
      .evaluate(async () => (await (await navigator.clipboard.read())[0].getType('text/html')).text())
      .catch(() => '');
  await expect.poll(copiedHtml).toMatch(/<table.*RMSE/s);

  await window.importFile(scratchFile('incomplete.csv', 'floor_area,storeys\n9000,12\n4000,4\n'));
  await window.menu('applyModel');
  await window.button('Apply').click();
  await window.dialog.getByRole('alert').getByText('soil_bearing').waitFor();
  await window.confirm('Cancel');
  const bids = scratchFile('bids.csv', BIDS);
  await window.importFile(bids);
  await window.menu('applyModel');
  await window.confirm('Apply');
  await page.locator('.notices').getByText('bamboo').waitFor();
  await expect.poll(() => window.cell(0, 8).innerText()).toMatch(/^\d{4}\./);
  const predicted = await window.cell(0, 8).innerText();
  const items = await window.items();
  await window.kill();

  const reopened = await openWindow({ profile });
  await reopened.page.locator('.recent').getByText('造价', { exact: true }).click();
  await expect.poll(() => reopened.items()).toEqual(items);
  expect(items).toEqual(['building-cost', 'incomplete', 'bids', 'BP Neural Network: cost', 'BP Neural Network: cost']);
  await expect.poll(() => reopened.cell(0, 8).innerText()).toBe(predicted);
  await reopened.button('building-cost').click();
  await expect.poll(() => reopened.cell(0, 0).innerText()).toBe('3333');
  await reopened.button('BP Neural Network: cost').first().dblclick();
  await reopened.page.getByRole('tab', { name: 'Architecture' }).click();
  expect(await reopened.dialog.getByLabel('Layer 1').inputValue()).toBe('6');
  await reopened.confirm('Run');
  // Change Settings replaces the result and its model.
  await expect.poll(() => reopened.items()).toHaveLength(5);
  expect(await reopened.page.locator('.result-table').first().innerText()).toBe(scores);

  await reopened.menu('showModel');
  await reopened.willChoose(join(folder, 'cost.json'));
  await reopened.button('Export').click();
  await reopened.page.getByRole('menuitem', { name: 'Almanac model' }).click();
  await expect.poll(() => existsSync(join(folder, 'cost.json'))).toBe(true);
  const onCommandLine = almanac('predict', join(folder, 'cost.json'), bids).stdout.split('\n')[1].split(',')[8];
  expect(Number(onCommandLine)).toBeCloseTo(Number(predicted), 2);
});
