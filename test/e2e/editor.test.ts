import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

async function openRegions() {
  const window = await freshWindow();
  await window.importFile(
    scratchFile('regions.csv', 'region,gdp,urban\n北京,30,1\n上海,40,1\n安徽,20,0\n甘肃,10,99\n'),
  );
  const column = (index: number, rows = 4) =>
    Promise.all(Array.from({ length: rows }, (_, row) => window.cell(row, index).innerText()));
  const choose = (name: string | RegExp) => window.page.getByRole('menuitem', { name }).click();
  return { window, page: window.page, keys: window.page.keyboard, column, choose };
}

test('typing edits cells and adds rows, and a value that does not fit is named until it is corrected', async () => {
  const { window, page, keys, column } = await openRegions();
  await window.cell(3, 1).click();
  await keys.type('11\n12\n13\n');
  await expect.poll(() => column(1, 6)).toEqual(['30', '40', '20', '11', '12', '13']);

  await window.cell(0, 1).click();
  await keys.type('many\n');
  await page.getByRole('alert').getByText('“many” cannot go into row 1').waitFor();
  await window.button('Go to the cell').click();
  await keys.type('35\n');
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await expect.poll(() => column(1, 1)).toEqual(['35']);
  await keys.press('ControlOrMeta+z');
  await expect.poll(() => column(1, 1)).toEqual(['30']);
});

test('a range is dragged, summed, copied, pasted and filled', async () => {
  const { window, page, keys, column } = await openRegions();
  await window.cell(0, 0).dragTo(window.cell(1, 1));
  await page.getByText('Sum: 70').waitFor();
  await keys.press('ControlOrMeta+c');
  await expect
    .poll(async () => (await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/))
    .toEqual(['北京\t30', '上海\t40']);
  await window.cell(4, 0).click();
  await keys.press('ControlOrMeta+v');
  await expect.poll(() => column(0, 6)).toEqual(['北京', '上海', '安徽', '甘肃', '北京', '上海']);

  await window.cell(0, 1).click();
  await keys.press('Shift+ArrowDown');
  const { width, height } = await window.cell(1, 1).boundingBox();
  await window.cell(1, 1).dragTo(window.cell(3, 1), { sourcePosition: { x: width - 4, y: height - 4 } });
  await expect.poll(() => column(1)).toEqual(['30', '40', '50', '60']);
});

test('menus sort, filter, freeze, insert and delete', async () => {
  const { window, page, column, choose } = await openRegions();
  const header = (name: string) => page.locator('.column-head', { hasText: name });
  await header('gdp').click({ button: 'right' });
  await choose('Sort ascending');
  await expect.poll(() => column(0)).toEqual(['甘肃', '安徽', '北京', '上海']);

  await header('gdp').click({ button: 'right' });
  await choose('Filter…');
  await window.dialog.getByRole('textbox').fill('25');
  await window.confirm('OK');
  await expect.poll(() => column(-1, 3)).toEqual(['3', '4', '+']);
  await window.cell(0, -1).click({ button: 'right' });
  await choose('Delete rows');
  await window.button('Clear filters').click();
  await expect.poll(() => column(0, 3)).toEqual(['甘肃', '安徽', '上海']);

  await header('gdp').click({ button: 'right' });
  await choose('Insert columns');
  await header('V1').dblclick();
  await window.dialog.getByRole('textbox').fill('<b>面积</b>');
  await window.confirm('OK');
  await expect.poll(() => page.locator('.column-head').allInnerTexts()).toContain('<b>面积</b>');

  await header('region').click({ button: 'right' });
  await choose('Freeze up to here');
  await header('region').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Unfreeze columns' }).waitFor();
});

test('find and replace', async () => {
  const { window, page, keys, column } = await openRegions();
  await keys.press('ControlOrMeta+f');
  await page.getByPlaceholder('Find', { exact: true }).fill('安徽');
  await keys.press('Enter');
  await expect.poll(() => page.locator('.data-grid .is-active').innerText()).toBe('安徽');
  await page.getByPlaceholder('Replace with').fill('江苏');
  await window.button('Replace all').click();
  await expect.poll(() => column(0)).toEqual(['北京', '上海', '江苏', '甘肃']);
});

test('Variable View’s labels and missing codes reach the grid and analyses', async () => {
  const { window, page, keys, column, choose } = await openRegions();
  const property = (row: number, id: string) => page.locator(`.variable-grid [row-index="${row}"] [col-id="${id}"]`);
  const fillDialog = async (text: string) => {
    await window.dialog.getByRole('textbox').fill(text);
    await window.confirm('OK');
  };
  await window.menu('showVariables');
  await property(1, 'unit').click();
  await property(1, 'unit').getByRole('textbox').fill('亿元');
  await keys.press('Enter');
  await property(2, 'level').click();
  await choose('Nominal');
  await expect.poll(() => property(2, 'level').innerText()).toBe('Nominal');
  await property(2, 'valueLabels').click();
  await fillDialog('1 = 城镇\n0 = 农村');
  await property(2, 'missing').click();
  await fillDialog('90..');

  for (const row of [1, 2]) await page.locator(`.variable-grid [row-index="${row}"] input[type=checkbox]`).check();
  await window.button('Change ticked').click();
  await choose('Decimals…');
  await fillDialog('1');
  await window.menu('showData');
  await expect.poll(() => column(2)).toEqual(['1.0 · 城镇', '1.0 · 城镇', '0.0 · 农村', '99.0']);

  await window.menu('run:describe');
  await window.confirm('Run');
  const rows = page.locator('[data-block=summary] tbody tr');
  await expect
    .poll(() => rows.allInnerTexts())
    .toEqual([expect.stringMatching(/^gdp \(亿元\)\t4\t0\t25.00\t/), expect.stringMatching(/^urban\t3\t1\t/)]);
});
