import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile } from '../../support/scratch';
import { freshWindow } from '../../support/shared-window';

const edition = (year: number, { name = '内蒙古', unit = '亿元', times = 1 } = {}) =>
  scratchFile(
    `产值${year}.csv`,
    `地区,产值(${unit})\n北京,${(year - 2000) * times}\n${name},${5 * times}\n河北,${7 * times}\n`,
  );

const STEPS = `recipe: 2
steps:
  - { do: run, procedure: aggregate, data: 产值, options: { by: [地区], variables: [产值(亿元)] }, as: 平均 }
  - { do: run, procedure: rescale, data: 产值, result: false }
  - { do: run, procedure: linear, data: 产值, options: { target: 产值(亿元), inputs: [地区] }, model: 直线 }
  - { do: chart, data: 平均, name: 图, spec: { type: bar, x: 地区, y: 产值(亿元)_mean } }
`;

test('an edit marks what follows, Update All clears it, and Refresh shows an edition before taking it', async () => {
  const window = await freshWindow({ language: 'zh' });
  const { page, dialog } = window;
  const marks = () => page.locator('.stale-mark').count();
  const entry = (name: string) => page.locator('.entry-name', { hasText: new RegExp(`^${name}`) }).first();
  const files = [edition(2021), edition(2022)];
  await window.willChoose(...files);
  await window.menu('importData');
  await dialog.getByRole('checkbox', { name: /2 个文件/ }).check();
  await dialog.getByText('年份').first().waitFor();
  await window.confirm('导入');
  await window.cell(0, 0).waitFor();
  await window.menu('showRecipe');
  const recipe = dialog.getByRole('textbox', { name: '操作脚本' });
  await expect.poll(() => recipe.inputValue()).toContain('do: import');
  await recipe.fill(STEPS);
  await window.confirm('运行');

  await entry('产值').click();
  await window.cell(1, 2).click();
  await page.keyboard.type('6\n');
  await expect.poll(marks).toBe(6);
  await page.locator('.stale-column').waitFor();
  await window.screenshot('stale-column');
  await entry('图').click();
  const picture = join(dirname(files[0]), 'figure.svg');
  await page.locator('.view-bar').getByRole('button', { name: /^导出/ }).click();
  await dialog.getByRole('combobox').first().selectOption('svg');
  await window.willChoose(picture);
  await window.confirm(/^导出/);
  await page.getByText(picture).waitFor();
  expect(readFileSync(picture, 'utf8')).toContain('已过期');
  await window.button('全部更新').click();
  await expect.poll(marks).toBe(0);

  await window.menu('refresh');
  await window.willChoose(edition(2023, { name: '蒙西电网', unit: '万元', times: 10_000 }));
  await window.button('添加一期…').click();
  await dialog.getByText('产值2023.csv').waitFor();
  await window.screenshot('refresh-sources');
  await window.button('查看变化').click();
  await dialog.getByText('新增时期：2023（3 行）。').waitFor();
  await window.screenshot('refresh-changes');
  await dialog.getByRole('combobox', { name: '内蒙古的新名称' }).selectOption('蒙西电网');
  await window.confirm('刷新');
  await entry('平均').click();
  await expect.poll(() => window.cell(1, 2).innerText()).toBe('3');
  expect([await window.cell(1, 0).innerText(), await marks()]).toEqual(['内蒙古', 0]);

  await entry('线性回归').click();
  await window.screenshot('result-links');
  await page.locator('.result-link', { hasText: '直线' }).click();
  await page.getByRole('heading', { name: '直线' }).waitFor();

  await window.menu('language:en');
  await window.menu('refresh');
  await window.button('Leave this file out').last().click();
  await window.button('Show Changes').click();
  await dialog.getByText('shrink from 9 rows to 6').waitFor();
  await window.screenshot('refresh-shrinks');
  await window.button('Refresh Anyway').waitFor();
});
