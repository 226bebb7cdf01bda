import { join } from 'node:path';
import { expect, test } from 'vitest';
import { examples } from '../support/cli';
import { startLongTraining } from '../support/long-training';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

test('Cancel keeps nothing and returns to the wizard; Stop keeps the best so far', async () => {
  const window = await freshWindow();
  await window.importFile(join(examples, 'building-cost.csv'));
  await startLongTraining(window);
  await window.dialog.getByRole('button', { name: 'Cancel' }).click();
  await window.button('Run').waitFor();
  expect(await window.items()).toEqual(['building-cost']);

  await window.button('Run').click();
  await window.page.locator('.gauges').waitFor();
  await window.confirm('Stop and keep the best');
  await expect
    .poll(() => window.items())
    .toEqual(['building-cost', 'BP Neural Network: cost', 'BP Neural Network: cost']);
});

test('the data can be edited while a job runs in the background', async () => {
  const window = await freshWindow();
  await window.importFile(join(examples, 'building-cost.csv'));
  await startLongTraining(window);
  await window.confirm('Continue in the background');
  await window.cell(0, 0).click();
  await window.page.keyboard.type('1234\n');
  await expect.poll(() => window.cell(0, 0).innerText()).toBe('1234');
  await window.page.locator('.status-bar').getByRole('button', { name: 'Stop' }).click();
  await window.page.getByText('has finished').waitFor();
  expect(await window.cell(0, 0).innerText()).toBe('1234');
});

test('a target with one class is named in the wizard, which stays open', async () => {
  const window = await freshWindow();
  await window.importFile(
    scratchFile('same.csv', `x,kind\n${Array.from({ length: 30 }, (_, i) => `${i},甲`).join('\n')}`),
  );
  await window.menu('run:network');
  await window.page
    .getByRole('listbox', { name: 'Variables in the dataset' })
    .getByRole('option', { name: 'kind' })
    .dblclick();
  await window.button('Run').click();
  expect(await window.dialog.getByRole('alert').innerText()).toMatch(/kind.*甲/);
});

test('the midge example runs from the start page in Chinese, and its model answers what-if questions', async () => {
  const window = await freshWindow({ language: 'zh' });
  const { page } = window;
  await page.locator('.start-examples .tile').first().click();
  await window.confirm('运行');
  await page
    .getByRole('heading', { name: /混淆矩阵/ })
    .first()
    .waitFor();
  await window.menu('showModel');
  const answerFor = async (antenna: string, wing: string) => {
    await page.getByRole('textbox').nth(0).fill(antenna);
    await page.getByRole('textbox').nth(1).fill(wing);
    return () => page.locator('[data-block=answer] h2').innerText();
  };
  await expect.poll(await answerFor('1.18', '1.96')).toBe('预测结果：Apf');
  await expect.poll(await answerFor('1.48', '1.82')).toBe('预测结果：Af');
});
