import { expect, test } from 'vitest';
import { sheetOf, workbookBytes } from '../formats/support';
import { accessibilityFaults } from '../support/accessibility';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

async function openPreview(...paths: string[]) {
  const window = await freshWindow();
  const { dialog } = window;
  const preview = async (...files: string[]) => {
    await window.willChoose(...files);
    await window.menu('importData');
  };
  if (paths.length > 0) await preview(...paths);
  const texts = async (selector: string) => (await dialog.locator(selector).allInnerTexts()).filter(Boolean);
  return { window, dialog, preview, texts, size: () => dialog.getByRole('status').innerText() };
}

test('a yearbook is shown in colour beside its result, and a sheet for each year stacks into a panel', async () => {
  const year = (last: string) =>
    sheetOf(
      `2-1 粮食产量\n单位：吨\n地  区|产量|\n|小麦|稻谷\n合计|7|9\n甲|3|4\n${last}|4|5\n注：初步数。`,
      'A3:A4 B3:C3',
    );
  const { window, dialog, texts, size } = await openPreview(
    scratchFile('粮食.xlsx', workbookBytes({ '2020年': year('丙'), '2019年': year('乙') })),
  );
  await expect.poll(() => texts('.import-source [data-role=title]')).toEqual(['2-1 粮食产量', '单位：吨']);
  expect(await texts('.import-source [data-role=header]')).toEqual(['地 区', '产量', '小麦', '稻谷']);
  expect(await texts('.import-source [data-role=total]')).toEqual(['合计', '7', '9']);
  expect(await texts('.import-source [data-role=note]')).toEqual(['注：初步数。']);

  await dialog.getByLabel('Stack sheets').check();
  await expect.poll(size).toContain('6 rows × 4 columns');
  await dialog.getByText('2020年: no row for 乙.').waitFor();
  expect(await accessibilityFaults(window.page, '.import')).toEqual([]);
  await window.confirm('Import');
  await expect
    .poll(() => Promise.all([0, 1, 2].map((column) => window.cell(5, column).innerText())))
    .toEqual(['丙', '2020', '4']);
});

test('guesses are changed, and next year’s edition takes the same choices with its new rows', async () => {
  const edition = (rows: string) => `Plant A,kept by Li\nunit,output\nAll lines,9\n${rows}checksum,77\n`;
  const { window, dialog, preview, texts, size } = await openPreview(
    scratchFile('plant-2019.csv', edition('one,4\ntwo,5\n')),
  );
  const sayOfRow = async (row: number, name: string) => {
    await dialog.getByRole('button', { name: `Row ${row}`, exact: true }).click();
    await window.page.getByRole('menuitem', { name }).click();
  };
  await sayOfRow(2, 'The header starts here');
  await expect.poll(() => texts('.import-source [data-role=header]')).toEqual(['unit', 'output']);
  await dialog.getByLabel('Data rows').fill('40-50');
  await window.page.keyboard.press('Enter');
  await dialog.getByRole('alert').getByText('No rows of data').waitFor();
  await sayOfRow(5, 'The data ends here');
  await expect.poll(size).toBe('3 rows × 2 columns');
  await dialog.getByRole('button', { name: 'All lines is a total row' }).click();
  await dialog.getByLabel('Type of output').selectOption('text');
  await window.confirm('Import');

  await preview(scratchFile('plant-2020.csv', edition('one,2\ntwo,3\nthree,4\n')));
  await dialog.getByText('laid out like “plant-2019”').waitFor();
  expect(await size()).toBe('4 rows × 2 columns · totals (Σ) are left out of analyses');
  expect(await dialog.getByLabel('Type of output').inputValue()).toBe('text');
  await window.button('Reset choices').click();
  await expect.poll(size).toBe('6 rows × 2 columns');
});

test('several files stack, and the clipboard imports like a file', async () => {
  const { window, dialog, size } = await openPreview(
    scratchFile('site-a.csv', 'x,y\n1,2\n'),
    scratchFile('site-b.csv', 'x,z\n3,4\n'),
  );
  await dialog.getByLabel('Stack these 2 files').check();
  await dialog.getByText('site-b: no column for y.').waitFor();
  await window.confirm('Import');

  await window.app.evaluate(({ clipboard }) => clipboard.writeText('Region\t2019\t2020\t2021\nNorth\t5\t7\t6\n'));
  await window.menu('importClipboard');
  await expect.poll(size).toBe('3 rows × 2 columns');
  await window.confirm('Import');
  await expect.poll(() => window.items()).toEqual([expect.stringContaining('site'), 'Clipboard']);
});

test('a large file is previewed from its start, can be cancelled, and reports what its end held', async () => {
  const { window, dialog, size } = await openPreview(
    scratchFile('long.csv', `a,b,c\n${'1.5,2.5,3.5\n'.repeat(1_000_000)}1,oops,3\n`),
  );
  await expect.poll(size).toContain('Preview of the first');
  const button = (name: string) => dialog.getByRole('button', { name, exact: true });
  await button('Import').click();
  await dialog.getByRole('progressbar').waitFor();
  await button('Cancel').click();
  await dialog.getByRole('progressbar').waitFor({ state: 'detached' });
  expect(await window.items()).toEqual([]);

  await window.confirm('Import');
  await window.page.getByText('“oops” in row 1000002').waitFor();
});

test.each([
  ['en', 'Table', '4 numbers left out'],
  ['zh', '表格', '4 个数字未导入'],
])('a further table on a sheet is picked from the list (%s)', async (language, label, leftOut) => {
  const window = await freshWindow({ language });
  const farms =
    '1-1 粮食产量\n地区|小麦|稻谷\n甲|3|4\n乙|4|5\n\n1-2 牲畜存栏\n品种|年初|年末\n牛|51|7\n羊|63|9\n马|70|4';
  await window.willChoose(
    scratchFile('农业.xlsx', workbookBytes({ 农业: sheetOf(farms), 降水: sheetOf('站|mm\n丙|9') })),
  );
  await window.menu('importData');
  await window.dialog.getByLabel(label, { exact: true }).selectOption({ index: 1 });
  await window.dialog.getByText(leftOut).waitFor();
  expect(await window.dialog.locator('.import-source [data-role=header]').allInnerTexts()).toEqual([
    '品种',
    '年初',
    '年末',
  ]);
  await window.screenshot(`import-tables-${language}`);
});
