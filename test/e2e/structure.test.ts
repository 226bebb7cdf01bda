import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

const PANEL =
  '地区,年份,产值,户数\n甲,2021,121,3\n甲,2020,110,3\n甲,2019,100,2\n乙,2021,1210,5\n乙,2020,1100,4\n乙,2019,1000,4\n';

test('the structure is shown above the grid, drives a growth rate, and is changed in one dialog', async () => {
  const window = await freshWindow({ language: 'zh' });
  const { page, dialog } = window;
  await window.importFile(scratchFile('产值.csv', PANEL));
  await window.button('2 地区 × 3 年').waitFor();

  await window.menu('run:compute');
  await dialog.getByRole('textbox').first().fill('增长率');
  await dialog.locator('textarea').fill('ROUND(GROWTHRATE(产值), 3)');
  await window.confirm('运行');
  await window.menu('showData');
  await expect.poll(() => window.cell(3, 4).textContent()).toBe('0.1');
  expect(await window.cell(2, 4).textContent()).toBe('');

  await window.button('2 地区 × 3 年').click();
  await dialog.getByRole('combobox', { name: '权重', exact: true }).selectOption('户数');
  await expect.poll(() => dialog.locator('output').textContent()).toBe('2 地区 × 3 年；按户数加权，共 21 个样本');
  await window.screenshot('structure-zh');
  await window.confirm('确定');

  await window.menu('language:en');
  await window.menu('run:kmeans');
  await expect.poll(() => dialog.textContent()).toContain('cannot use case weights');
  await window.screenshot('structure-refusal');
  await page.keyboard.press('Escape');
  await window.menu('structure');
  await window.screenshot('structure-en');
  await window.confirm('Find Automatically');
  await window.button('2 units (地区) × 3 years').waitFor();
  await window.screenshot('structure-grid');
});
