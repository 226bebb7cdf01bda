import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readDataset } from '@main/project/contents';
import { Project } from '@main/project/project';
import { afterAll, afterEach, assert, beforeAll, expect, test } from 'vitest';
import { requestsOf } from '../support/requests';
import { scratchFile } from '../support/scratch';
import { AppWindow } from '../support/window';

// One window serves all of these, each on a dataset of its own.
const folder = mkdtempSync(join(tmpdir(), 'almanac-editor-'));
let window, page, keys, session;
beforeAll(async () => {
  window = await AppWindow.launch({ profile: join(folder, 'profile') });
  ({ page } = window);
  page.setDefaultTimeout(15_000);
  keys = page.keyboard;
  session = await page.context().newCDPSession(page);
}, 60_000);
afterEach(() => assert.isEmpty(window.errors));
afterAll(async () => {
  await window.kill();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

const REGIONS = 'region,gdp,urban\n北京,30,1\n上海,40,1\n安徽,20,0\n甘肃,10,99\n';
let datasets = 0;

async function show(csv = REGIONS) {
  const name = `data${++datasets}`;
  const datasetId = await requestsOf(window).importFile(scratchFile('data.csv', csv), name);
  await page.locator('.entry-name').getByText(name, { exact: true }).click();
  await window.menu('showData');
  await page.getByRole('heading', { name }).waitFor();
  await window.cell(0, 0).waitFor();
  const view = { datasetId, filters: [] };
  const rows = async () =>
    (await requestsOf(window).request('dataset.rows', { view, top: 0, count: 40 })).map(({ cells }) => cells);
  return { datasetId, rows, column: async (index) => (await rows()).map((row) => row[index]) };
}

const header = (name) => page.locator('.column-head', { hasText: name });
const choose = (name) => page.getByRole('menuitem', { name }).click();
const property = (row, id) => page.locator(`.variable-grid [row-index="${row}"] [col-id="${id}"]`);
const listed = (name) => window.dialog.getByRole('listbox', { name, exact: true }).getByRole('option');
const escape = async () => {
  await keys.press('Escape');
  await window.dialog.waitFor({ state: 'detached' });
};

test('a double click on an example imports it once', async () => {
  await page.locator('.start-examples .tile').first().dblclick();
  await window.dialog.getByRole('listbox').first().waitFor();
  await escape();
  const { items } = await requestsOf(window).request('window.state');
  expect(items.filter(({ kind }) => kind === 'dataset')).toHaveLength(1);
});

test('a dropped file is imported, from the rows that are typed', async () => {
  const data = { items: [], files: [scratchFile('dropped.csv', REGIONS)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  const rows = window.dialog.getByLabel('Data rows');
  await rows.fill('2 and 4');
  await window.dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await window.dialog.getByText('Type rows such as').waitFor();
  await rows.fill('2 to ４');
  await keys.press('Enter');
  await window.confirm('Import');
  await expect.poll(() => page.locator('.view-bar').innerText()).toContain('3 rows × 3 columns');
});

test('a typo shifts nothing, and its error stays', async () => {
  const { column } = await show();
  await window.cell(2, 1).click();
  await keys.type('10\n20\n3o\n');
  await page.getByRole('alert').getByText('“3o” cannot go into row 5').waitFor();
  await keys.type('40\n50\n');
  await expect.poll(() => column(1)).toEqual([30, 40, 10, 20, null, 40, 50]);
  expect(await page.getByRole('alert').innerText()).toContain('“3o”');
  await window.screenshot('refused-value');
});

test('typing that outruns the project is all kept, and Enter returns to where the Tabs began', async () => {
  const { rows } = await show('a\n0\n');
  await window.cell(1, 0).click();
  const busy = window.app.evaluate(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300));
  const typed = Array.from({ length: 8 }, (_, row) => [row, row + 10, row + 20]);
  // Sent at once, as keys pile up behind a busy machine.
  await Promise.all([
    busy,
    ...Array.from(typed.map((row) => `${row.join('\t')}\n`).join(''), (key) => keys.down(key === '\t' ? 'Tab' : key)),
  ]);
  await expect.poll(rows, { timeout: 15_000 }).toEqual([[0, null, null], ...typed]);
});

test('pasting brings a header of years, and neither rounds an ID nor empties a figure', async () => {
  const paste = async (text) => {
    await window.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
    await keys.press('ControlOrMeta+v');
  };
  await window.menu('newDataset');
  await page.getByText('0 rows × 0 columns').waitFor();
  await window.cell(0, 0).click();
  await paste('地区\t2019\t2020\n北京\t30\t40\n');
  await header('2020').waitFor();
  await window.cell(0, 1).click();
  await paste('x');
  await page.getByRole('alert').getByText('“x” cannot go into row 1').waitFor();
  await keys.type('110101199003074518\n');
  await page.getByRole('alert').getByText('more digits than a number can hold').waitFor();
  expect(await window.cell(0, 1).innerText()).toBe('30');
});

test('an input method composes into a cell, and its own keys do not leave it', async () => {
  const { column } = await show();
  await window.cell(3, 0).click();
  for (const [spelling, text] of [
    ['tianjin', '天津'],
    ['hebei', '河北'],
  ]) {
    await session.send('Input.imeSetComposition', {
      text: spelling,
      selectionStart: spelling.length,
      selectionEnd: spelling.length,
    });
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
    await session.send('Input.insertText', { text });
    await keys.press('Enter');
  }
  await expect.poll(() => column(0)).toEqual(['北京', '上海', '安徽', '天津', '河北']);
});

test('the fill handle continues a series sideways and past the last row', async () => {
  const { rows, column } = await show('a,b,c,d\n2019,2020,1,1\n2029,2030,1,1\n');
  const drag = async (from, to, rowsBelow = 0) => {
    const [start, end] = await Promise.all([from.boundingBox(), to.boundingBox()]);
    await page.mouse.move(start.x + start.width - 4, start.y + start.height - 4);
    await page.mouse.down();
    await page.mouse.move(end.x + 20, end.y + (rowsBelow + 0.5) * end.height, { steps: 2 });
    await page.mouse.up();
  };
  await window.cell(0, 0).click();
  await keys.press('Shift+ArrowRight');
  await drag(window.cell(0, 1), window.cell(0, 3));
  await expect.poll(async () => (await rows())[0]).toEqual([2019, 2020, 2021, 2022]);
  await window.cell(0, 1).click();
  await keys.press('Shift+ArrowDown');
  await drag(window.cell(1, 1), window.cell(1, 1), 3);
  await expect.poll(() => column(1)).toEqual([2020, 2030, 2040, 2050, 2060]);
});

test('a filter outlives Ctrl+Z in its dialog, an inserted row and a new name; codes are read as typed', async () => {
  const { column } = await show();
  await window.cell(0, 1).click();
  await keys.type('35\n');
  await window.button('Filter…').click();
  await window.dialog.getByRole('textbox').fill('25');
  await window.dialog.getByRole('button', { name: 'OK' }).focus();
  await keys.press('ControlOrMeta+z');
  await window.confirm('OK');
  await page.getByText('shows 2 of 4 rows').waitFor();
  await window.cell(1, -1).click({ button: 'right' });
  await choose('Insert rows');
  await page.getByText('shows 3 of 5 rows').waitFor();
  expect(await column(1)).toEqual([35, null, 40, 20, 10]);

  await keys.press('ControlOrMeta+2');
  await property(2, 'valueLabels').click();
  await window.dialog.getByRole('textbox').fill('1 = town\n１ = city');
  await window.dialog.getByRole('button', { name: 'OK' }).click();
  await window.dialog.getByText('1 has more than one label').waitFor();
  await escape();
  await property(2, 'missing').click();
  await window.dialog.getByRole('textbox').fill('99 999');
  await window.confirm('OK');
  await expect.poll(() => property(2, 'missing').innerText()).toBe('99; 999');
  await property(1, 'name').click();
  await property(1, 'name').getByRole('textbox').fill('output');
  await keys.press('ControlOrMeta+1');
  await header('output').locator('[data-filtered]').waitFor();
  await window.menu('undo');
  await header('gdp').locator('[data-filtered]').waitFor();
});

test('wizards keep what is chosen, and lead to the columns that they make', async () => {
  const names = Array.from({ length: 20 }, (_, at) => `x${at}`);
  const lines = ['a', 'b'].flatMap((region, r) =>
    [2019, 2020, 2021].map((year, y) => [region, year, ...names.map((_, at) => (at + 3) * (r + 2) + y * y)]),
  );
  const { datasetId } = await show([['region', 'year', ...names], ...lines].join('\n'));
  const offered = (name) => window.dialog.locator('.role-source').getByRole('option', { name, exact: true });
  const held = () =>
    window.dialog
      .locator('.role-boxes [role=listbox]')
      .evaluateAll((boxes) =>
        boxes.map((box) => [...box.querySelectorAll('[role=option]')].map((entry) => entry.ariaLabel)),
      );
  await window.menu('run:forecast');
  for (const name of ['x0', 'region', 'x1']) await offered(name).dblclick();
  expect(await held()).toEqual([['x0', 'x1'], ['year'], ['region'], []]);
  await offered('x2').click();
  await window.dialog.locator('.role > button').first().click();
  await escape();

  await window.menu('run:describe');
  await listed('Variables').first().click();
  await keys.press('ControlOrMeta+a');
  await keys.press('Delete');
  expect(await listed('Variables').count()).toBe(0);
  expect(await window.button('Run').isDisabled()).toBe(true);
  await escape();

  await window.menu('run:bin');
  await offered('x0').dblclick();
  await window.dialog.getByLabel('Cut points').fill('1,500');
  await window.dialog.getByText('it is not clear where each number').waitFor();
  await window.dialog.getByLabel('Cut points').fill('10,000 20,000');
  await window.confirm('Run');
  await expect.poll(() => page.locator('.data-grid .is-active').innerText()).toMatch(/^1 · .*10,?000/);
  expect((await header('x0_bin').boundingBox()).x).toBeLessThan(1200);

  await requestsOf(window).run('linear', datasetId, { target: ['x0'], inputs: ['x1'] });
  await window.cell(0, 22).click();
  await keys.press('Home');
  await window.menu('applyModel');
  await window.confirm('Apply');
  await expect.poll(async () => (await header('predicted').first().boundingBox()).x).toBeLessThan(1200);

  await window.menu('run:link-design');
  await window.dialog.locator('.live-result [role=status]').waitFor();
  expect(await window.dialog.getByRole('alert').count()).toBe(0);
  await escape();
});

test('the chart editor reads a width with its unit, and asks before Esc discards it', async () => {
  await show();
  await keys.press('ControlOrMeta+g');
  for (const name of ['region', 'gdp'])
    await window.dialog.locator('.role-source').getByRole('option', { name }).dblclick();
  await window.dialog.getByRole('tab').nth(1).click();
  const width = window.dialog.getByLabel(/^Width/);
  await width.fill('wide');
  await window.button('OK').click();
  await window.dialog.getByText('must be a number, not “wide”').waitFor();
  await window.screenshot('refused-width');
  await width.fill('14 cm');
  await keys.press('Tab');
  await keys.press('Escape');
  await window.button('Discard').waitFor();
  await window.screenshot('discard-chart');
  await keys.press('Escape');
  await window.button('Discard').waitFor({ state: 'detached' });
  expect(await width.inputValue()).toBe('140');
  await keys.press('Escape');
  await window.button('Discard').click();
  await expect.poll(() => window.dialog.count()).toBe(0);
});

test('every accelerator in the menu bar is one that the page acts on', async () => {
  const accelerators = await window.app.evaluate(({ Menu }) => {
    const all = (menu) => menu.items.flatMap((item) => (item.submenu ? all(item.submenu) : item));
    return all(Menu.getApplicationMenu())
      .filter(({ id, accelerator }) => id && accelerator)
      .map(({ id, accelerator }) => [id, accelerator]);
  });
  const press = (id) => keys.press(new Map(accelerators).get(id).replace('CmdOrCtrl', 'ControlOrMeta'));
  await press('palette');
  await window.dialog.waitFor();
  // An open dialog holds these back, so that they can be seen to arrive without being carried out.
  await page.evaluate(() => {
    globalThis.taken = 0;
    addEventListener('keydown', (event) => (globalThis.taken += Number(event.defaultPrevented)));
  });
  const heldBack = accelerators.filter(([id]) => !['newProject', 'close', 'showHelp'].includes(id));
  for (const [id] of heldBack) await press(id);
  expect(await page.evaluate(() => globalThis.taken)).toBe(heldBack.length);
  await escape();
});

test('an open cell is stored before Save, Export, a change of tab and closing', async () => {
  const { datasetId, column } = await show();
  const [first, second, csv] = ['first.almanac', 'second.almanac', 'out.csv'].map((name) => join(folder, name));
  const typeInto = async (row, text) => {
    await window.cell(row, 1).click();
    await keys.type(text);
  };
  await typeInto(0, '1');
  await window.willChoose(first);
  await keys.press('ControlOrMeta+s');
  await expect.poll(() => page.title()).toMatch(/^first/);
  await typeInto(1, '2');
  await window.willChoose(csv);
  await window.menu('exportData');
  await expect.poll(() => existsSync(csv), { timeout: 15_000 }).toBe(true);
  expect(readFileSync(csv, 'utf8')).toContain('上海,2,');
  await typeInto(2, '3');
  await keys.press('ControlOrMeta+2');
  await expect.poll(() => column(1)).toEqual([1, 2, 3, 10]);
  await keys.press('ControlOrMeta+1');

  // Windows lets nobody delete an open file.
  if (process.platform !== 'win32') rmSync(first);
  await typeInto(0, '5');
  await window.willChoose(second);
  await keys.press(process.platform === 'win32' ? 'Control+Shift+s' : 'ControlOrMeta+s');
  await expect.poll(() => page.title()).toMatch(/^second/);

  const close = () => window.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await typeInto(3, 'four');
  await close();
  await page.getByRole('alert').getByText('“four”').waitFor();
  await typeInto(3, '4');
  await Promise.all([page.waitForEvent('close'), close().catch(() => {})]);
  const project = Project.open(second);
  const { table } = await readDataset(project, datasetId);
  await project.close();
  expect([...table.columns[1].values]).toEqual([5, 2, 3, 4]);
});
