import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { almanac } from '../support/cli';
import { openWindow } from '../support/open-window';
import { scratchFile, scratchFolder } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

const regions = () => scratchFile('regions.csv', 'region,gdp\n北京,30\n上海,40\n安徽,20\n');

function savedProject(name: string) {
  const path = join(scratchFolder(), `${name}.almanac`);
  expect(almanac('run', 'describe', regions(), '--project', path).status).toBe(0);
  return path;
}

test('an untitled project comes back after a crash, with its undo history', async () => {
  const profile = scratchFolder();
  const first = await openWindow({ profile });
  await first.importFile(regions());
  await first.cell(0, 1).click();
  await first.page.keyboard.type('31\n');
  await expect.poll(() => first.cell(0, 1).innerText()).toBe('31');
  await first.kill();

  const second = await openWindow({ profile });
  await second.page.getByText('was recovered').waitFor();
  await expect.poll(() => second.cell(0, 1).innerText()).toBe('31');
  await second.menu('undo');
  await expect.poll(() => second.cell(0, 1).innerText()).toBe('30');

  await second.willChoose(join(scratchFolder(), '年鉴'));
  await second.menu('saveAs');
  await expect.poll(() => second.page.title()).toBe('年鉴 – Almanac');
  expect(readdirSync(join(profile, 'untitled'))).toEqual([]);
});

test('closing an untitled project asks first, and discards it only when told to', async () => {
  const profile = scratchFolder();
  const window = await openWindow({ profile });
  await window.importFile(regions());
  await window.menu('close');
  await expect.poll(() => window.nativeMessages()).toEqual(['Save this untitled project before closing?']);
  expect(await window.items()).toEqual(['regions']);

  await window.willPress(1);
  // The app may be gone before it can say that the entry was clicked.
  await Promise.all([window.page.waitForEvent('close'), window.menu('close').catch(() => {})]);
  await expect.poll(() => readdirSync(join(profile, 'untitled'))).toEqual([]);
});

test('several projects are open at once, each only once, and are listed as recent', async () => {
  const [north, south] = [savedProject('north'), savedProject('south')];
  const window = await openWindow({ files: [north] });
  await expect.poll(() => window.items()).toEqual(['regions', 'Descriptive Statistics: gdp']);
  await window.willChoose(south, north);
  await window.menu('openProject');
  await expect
    .poll(() => Promise.all(window.app.windows().map((page) => page.title())))
    .toEqual(['north – Almanac', 'south – Almanac']);
  await window.page.getByRole('tab', { name: 'Start' }).click();
  expect(await window.page.locator('.recent button').allInnerTexts()).toEqual([
    expect.stringContaining('south'),
    expect.stringContaining('north'),
  ]);
});

test('a foreign file is refused, and a read-only one can be opened as a copy', async () => {
  const window = await freshWindow();
  const foreign = join(scratchFolder(), 'notes.almanac');
  writeFileSync(foreign, 'my notes');
  await window.willChoose(foreign);
  await window.menu('openProject');
  await window.page.getByRole('alert').getByText('is not an Almanac project').waitFor();

  const locked = savedProject('final');
  chmodSync(locked, 0o444);
  const bytes = readFileSync(locked);
  await window.willChoose(locked);
  await window.willPress(0);
  await window.menu('openProject');
  await window.cell(0, 1).click();
  await window.page.keyboard.type('1\n');
  await expect.poll(() => window.cell(0, 1).innerText()).toBe('1');
  expect(await window.nativeMessages()).toEqual([expect.stringContaining('is read-only')]);
  expect(readFileSync(locked).equals(bytes)).toBe(true);
});

test('a dropped file is previewed and imported', async () => {
  const window = await freshWindow();
  const session = await window.page.context().newCDPSession(window.page);
  const data = { items: [], files: [regions()], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 500, data });
  await window.dialog.getByText('上海').first().waitFor();
  await window.confirm('Import');
  await expect.poll(() => window.cell(1, 0).innerText()).toBe('上海');
});

test('the language follows the system, can be switched, and applies to stored results', async () => {
  const profile = scratchFolder();
  const window = await openWindow({ profile, language: 'zh', files: [savedProject('north')] });
  const menus = () =>
    window.app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.map(({ label }) => label)
        .join(),
    );
  await expect.poll(() => window.items()).toEqual(['regions', '描述统计：gdp']);
  expect(await menus()).toContain('文件');
  await window.menu('language:en');
  await expect.poll(() => window.items()).toEqual(['regions', 'Descriptive Statistics: gdp']);
  expect(await menus()).toContain('File');
  expect(JSON.parse(readFileSync(join(profile, 'settings.json'), 'utf8')).language).toBe('en');
});

test('the page has no way into Node, and unknown or malformed requests are refused', async () => {
  const { page } = await freshWindow();
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
  expect(await page.evaluate(() => window.almanac.request('constructor'))).toHaveProperty('failure');
  expect(await page.evaluate(() => window.almanac.request('item.delete', { id: 'all' }))).toHaveProperty('failure');
});

test('the keyboard keeps its place through renaming and dialogs, and a deleted dataset comes back', async () => {
  const window = await freshWindow();
  const { page } = window;
  const keys = page.keyboard;
  const focused = (selector: string) => page.locator(`${selector}:focus`).waitFor();
  await window.menu('newDataset');
  await focused('.cell-input');
  await keys.press('ControlOrMeta+k');
  await window.dialog.waitFor();
  await keys.type('descriptive\n');
  await window.button('Cancel').waitFor();
  await keys.press('Escape');
  await focused('.cell-input');

  await page.locator('.entry-name').press('F2');
  await keys.type('costs\n');
  await focused('.entry-name');
  await expect.poll(() => window.items()).toEqual(['costs']);
  await keys.press('Delete');
  await expect.poll(() => window.items()).toEqual([]);
  await keys.press('ControlOrMeta+z');
  await expect.poll(() => window.items()).toEqual(['costs']);
});
