import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { accessibilityFaults } from '../../support/accessibility';
import { almanac } from '../../support/cli';
import { openWord } from '../../support/office';
import { requestsOf } from '../../support/requests';
import { scratchFile } from '../../support/scratch';
import { freshWindow } from '../../support/shared-window';

const OUTPUT = { 东部: [100, 110, 121, 130, 143, 140], 西部: [50, 52, 57, 60, 66, 70] };
const yearbook = (last: number) =>
  `地区,年份,产值,人口\n${Object.entries(OUTPUT)
    .flatMap(([region, values]) => values.map((value, i) => [region, 2019 + i, value, 30 + ((7 * value) % 11)]))
    .filter(([, year]) => Number(year) <= last)
    .join('\n')}\n`;

async function openReport(language: string) {
  const file = scratchFile('yearbook.csv', yearbook(2023));
  const window = await freshWindow({ language });
  await window.importFile(file);
  const requests = requestsOf(window);
  const datasetId = (await requests.request('recipe.sources'))[0].id;
  await requests.run('describe', datasetId, { variables: ['产值', '人口'] });
  const chart = { datasetId, spec: { type: 'line', x: ['年份'], y: ['产值'], colour: ['地区'] }, style: {} };
  await requests.request('chart.keep', { chart });
  await expect.poll(() => window.items()).toHaveLength(3);
  await window.menu('showReport');
  const editor = window.page.locator('.tiptap');
  await editor.locator('.report-picture img').first().waitFor();
  const numbers = () => editor.locator('[data-number]').evaluateAll((all) => all.map(({ dataset }) => dataset.number));
  return { window, file, editor, numbers };
}

const wordsIn = ({ xml }) => xml.replace(/<w:instrText.*?<\/w:instrText>/g, '').replace(/<[^>]+>/g, '');

test('text with live numbers and a cross-reference is typed, undone, refreshed and exported', async () => {
  const { window, file, editor, numbers } = await openReport('en');
  const { page, dialog } = window;
  const { keyboard } = page;
  const insertLive = async (form: RegExp) => {
    await window.button('Live number…').click();
    await dialog.getByRole('radio', { name: form }).check();
    await window.confirm('Insert');
    await expect.poll(() => editor.evaluate((own) => own === document.activeElement)).toBe(true);
  };
  expect(await numbers()).toEqual(['Table 1', 'Figure 1', 'Figure 2']);

  await editor.locator('.report-title').click();
  await keyboard.type('Output in ');
  await insertLive(/Name of the period/);
  await keyboard.press('Enter');
  await keyboard.type('The East ');
  await insertLive(/The word with/);
  await keyboard.type(' (');
  await window.button('Cross-reference').click();
  await page.getByRole('menuitem', { name: /^Figure 2/ }).click();
  await editor.locator('.report-reference').waitFor();
  await keyboard.type('). ');
  await keyboard.press('Control+b');
  await keyboard.type('Mean');
  await keyboard.press('Control+b');
  await keyboard.type(': ');
  await window.button('Live number…').click();
  await dialog.getByLabel('Dataset or result').selectOption({ index: 1 });
  await dialog.getByRole('button', { name: '88.9' }).click();
  await dialog.getByRole('radio', { name: /^Value 88.9/ }).waitFor();
  await window.screenshot('live-cell');
  expect(await accessibilityFaults(page, '[role=dialog]')).toEqual([]);
  await window.confirm('Insert');
  const sentence = editor.locator('> p').first();
  await expect.poll(() => sentence.innerText()).toMatch(/^The East rose 10.0% \(Figure 2\). Mean: 88.9/);

  // The built chart moves up to the sentence, and its number changes.
  await window.button('Table or figure').click();
  await page.getByRole('menuitem').last().click();
  await expect.poll(() => sentence.innerText()).toContain('(Figure 1)');
  await editor.locator('.report-caption').first().click();
  await keyboard.press('End');
  await keyboard.type(', revised');
  await keyboard.press('Control+z');
  await expect.poll(() => editor.innerText()).not.toContain('revised');
  await keyboard.press('Control+y');
  await expect.poll(() => editor.innerText()).toContain('revised');
  await window.screenshot('report-editor');
  expect(await accessibilityFaults(page)).toEqual([]);

  writeFileSync(file, yearbook(2024));
  await window.menu('refresh');
  await window.button('Show Changes').click();
  await window.confirm('Refresh');
  await window.menu('showReport');
  await expect.poll(() => sentence.innerText()).toMatch(/^The East fell 2.1% \(Figure 1\). Mean: 91.58/);

  const out = (name: string) => join(dirname(file), name);
  await window.willChoose(out('window.docx'));
  await window.menu('exportReport');
  await window.confirm('Export…');
  const words = wordsIn(await openWord(out('window.docx')));
  expect(words).toMatch(/^Output in 2024The East fell 2.1% \(Figure 1\).*revised/);
  await window.willChoose(out('study.almanac'));
  await window.menu('saveAs');
  await expect.poll(() => page.title()).toContain('study');
  expect(almanac('report', out('study.almanac'), out('cli.docx')).status).toBe(0);
  expect(wordsIn(await openWord(out('cli.docx')))).toBe(words);
});

test('pinyin is composed across a pause, what is typed outlasts the tab, and a lost figure is named on export', async () => {
  const { window, editor, numbers } = await openReport('zh');
  const { page, dialog } = window;
  const input = await page.context().newCDPSession(page);
  await editor.locator('> p').last().click();
  await page.keyboard.type('1');
  await input.send('Input.imeSetComposition', { text: 'chanzhi', selectionStart: 7, selectionEnd: 7 });
  await page.waitForTimeout(1800);
  await input.send('Input.insertText', { text: '产值' });
  await window.button('动态数字…').click();
  await dialog.getByRole('radio', { name: /^数值 143/ }).waitFor();
  await window.screenshot('live-datum-zh');
  await window.confirm('插入');
  await window.button('交叉引用').click();
  await page.getByRole('menuitem', { name: /^表 1/ }).click();
  await editor.locator('.report-reference').waitFor();
  await page.keyboard.insertText('。');
  await window.menu('showData');
  await window.cell(0, 0).waitFor();
  await window.menu('showReport');
  await expect.poll(() => editor.locator('> p').last().innerText()).toBe('1产值143表 1。');

  const table = editor.locator('.report-part[data-kind=table]');
  await editor.locator('.report-picture img').first().waitFor();
  await table.locator('table').click();
  await window.screenshot('report-editor-zh');
  const { x, y } = await editor.locator('h1').boundingBox();
  await table.locator('[data-drag-handle]').hover();
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 40, { steps: 4 });
  await page.mouse.move(x + 2, y + 3, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => editor.locator('> *').nth(1).innerText()).toContain('集中趋势');
  await table.locator('table').click();
  await table.getByRole('button', { name: '移出报告' }).click();
  await editor.locator('.report-reference[data-gap]').waitFor();
  expect(await numbers()).toEqual(['图 1', '图 2']);
  await page.getByRole('checkbox', { name: '附上诊断结果' }).click();
  await page.getByRole('heading', { name: '附录：诊断结果' }).scrollIntoViewIfNeeded();
  await page.locator('.report-back table').first().waitFor();
  await window.screenshot('report-appendix-zh');
  await window.menu('exportReport');
  await dialog.getByRole('button', { name: '导出…' }).click();
  await expect.poll(() => window.nativeMessages()).toEqual([expect.stringContaining('1 处')]);
});
