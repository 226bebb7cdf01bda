import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

const PANEL = '地区,年份,产值\n北京,2019,100\n上海,2019,200\n北京,2020,110\n上海,2020,250\n';

test('a computed column follows an edit, and is undone in one step', async () => {
  const window = await freshWindow({ language: 'zh' });
  await window.importFile(scratchFile('panel.csv', PANEL));
  await window.menu('run:compute');
  await window.dialog.getByLabel('新变量名').fill('增量');
  await window.dialog.getByRole('textbox', { name: '公式' }).fill('DIFF（产值，地图）');
  await window.dialog.getByText('没有名为“地图”的列').waitFor();
  await window.dialog.getByRole('textbox', { name: '公式' }).fill('DIFF（产值，地区）');
  await window.screenshot('compute-zh');
  await window.confirm('运行');
  await window.screenshot('computed-zh');
  await window.page.locator('.entry-name').first().click();
  await expect.poll(() => window.cell(3, 3).innerText()).toBe('50');

  await window.cell(3, 2).click();
  await window.page.keyboard.type('260\n');
  await expect.poll(() => window.cell(3, 3).innerText()).toBe('60');
  await window.menu('undo');
  await expect.poll(() => window.cell(3, 3).innerText()).toBe('50');
  await window.menu('undo');
  await expect.poll(() => window.page.locator('.column-head', { hasText: '增量' }).count()).toBe(0);
});
