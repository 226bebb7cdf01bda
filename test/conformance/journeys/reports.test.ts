import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import UTIF from 'utif2';
import { expect, onTestFinished, test, vi } from 'vitest';
import { accessibilityFaults } from '../../support/accessibility';
import { almanac } from '../../support/cli';
import { openWord } from '../../support/office';
import { scratchFile } from '../../support/scratch';
import { freshWindow } from '../../support/shared-window';
import type { AppWindow } from '../../support/window';

const yearbook = (last: number) =>
  `表1 地区生产总值\n单位：亿元\n年份,产值\n${Array.from({ length: last - 2010 }, (_, i) => `${2011 + i}年,${100 + 10 * i + (i % 3)}`).join('\n')}\n注：按当年价格计算。\n`;
const AWKWARD = `g,<a href=x>,=1+1,a&b\n${Array.from({ length: 12 }, (_, i) => `<b>${i % 2}</b>,${i},${i * i},${i % 5}`).join('\n')}\n`;

async function drag({ dialog }: AppWindow, variable: string, role: string) {
  const source = dialog.getByRole('listbox', { name: 'Variables in the dataset' });
  await source
    .getByRole('option', { name: variable, exact: true })
    .dragTo(dialog.getByRole('listbox', { name: role, exact: true }));
}

async function preview({ dialog }: AppWindow) {
  return decodeURIComponent(await dialog.locator('.figure-image img').getAttribute('src'));
}

async function exportReport(window: AppWindow, path: string, choices = {}) {
  await window.willChoose(path);
  await window.menu('exportReport');
  for (const [label, value] of Object.entries<string>(choices))
    await window.dialog.getByLabel(label).selectOption(value);
  await window.confirm('Export…');
  return openWord(path);
}

test('a yearbook becomes a Word report, which follows next year’s edition with every edit kept', async () => {
  const file = scratchFile('yearbook.csv', yearbook(2020));
  const out = (name: string) => join(dirname(file), name);
  const window = await freshWindow();
  const { page, dialog } = window;
  await window.importFile(file);

  await window.menu('chart:bar');
  await drag(window, '年份', 'X');
  await drag(window, '产值', 'Y');
  await expect.poll(() => preview(window)).toContain('产值 (亿元)');
  await window.screenshot('builder');
  expect(await accessibilityFaults(page, '[role=dialog]')).toEqual([]);
  await dialog.getByRole('tab', { name: 'Lines and notes' }).click();
  await dialog.getByRole('button', { name: 'Add a line' }).click();
  await dialog.getByLabel('At', { exact: true }).fill('150');
  await dialog.getByLabel('Text', { exact: true }).fill('目标');
  await window.confirm('OK');
  await page.locator('.chart').getByText('目标').waitFor();

  await window.menu('run:forecast');
  await dialog
    .getByRole('listbox', { name: 'Variables in the dataset' })
    .getByRole('option', { name: '产值' })
    .dblclick();
  await window.confirm('Run');
  await window.button('Add text').click();
  await page.getByRole('textbox', { name: 'Your text' }).fill('My own words.');
  // Leaving by a menu takes the box away while it still has the focus.
  await window.menu('showData');
  await window.cell(0, 0).waitFor();
  await window.menu('showOutput');
  await page.getByRole('checkbox', { name: 'In the report: Methods' }).uncheck();
  await page
    .locator('.block', { has: page.locator('.chart') })
    .first()
    .getByRole('button', { name: 'Edit…' })
    .click();
  await dialog.getByRole('textbox', { name: 'Title', exact: true }).fill('My fan');
  await window.confirm('OK');
  await window.menu('showReport');
  await page.locator('.report-caption', { hasText: 'My fan' }).waitFor();
  await window.screenshot('report');
  expect(await accessibilityFaults(page)).toEqual([]);

  const before = await exportReport(window, out('before.docx'));
  expect([before.xml.includes('>2025<'), before.xml.includes('>2026<'), before.xml.includes('Methods.')]).toEqual([
    true,
    false,
    false,
  ]);

  writeFileSync(file, yearbook(2021));
  await window.menu('refresh');
  await window.button('Show Changes').click();
  await window.confirm('Refresh');
  const after = await exportReport(window, out('after.docx'), { Language: 'zh', 'Style of figures': 'journal' });
  for (const text of ['>2026<', 'My own words.', 'My fan', 'SEQ 表']) expect(after.xml).toContain(text);
  expect(after.drawings.find((svg) => svg.includes('目标'))).toMatch(/>2021</);
  expect(after.drawings.join()).not.toMatch(/>2,0\d\d|>20\d\d\.5</);

  await window.willChoose(out('study.almanac'));
  await window.menu('saveAs');
  await expect.poll(() => page.title()).toContain('study');
  expect(almanac('report', out('study.almanac'), out('cli.docx'), '--language', 'zh').status).toBe(0);
  const tables = ({ xml }) => xml.match(/<w:tbl>.*?<\/w:tbl>/g);
  expect(tables(await openWord(out('cli.docx')))).toEqual(tables(after));
});

test('awkward names stay text in charts, whose points select their rows and which combine into a figure', async () => {
  const file = scratchFile('awkward.csv', AWKWARD);
  const window = await freshWindow();
  const { page, dialog } = window;
  await window.importFile(file);
  await window.menu('chart:scatter');
  await drag(window, '<a href=x>', 'X');
  await drag(window, '=1+1', 'Y');
  await drag(window, 'g', 'Colour');
  await window.confirm('OK');
  const chart = page.locator('.chart');
  for (const text of ['<a href=x>', '=1+1', '<b>1</b>']) await chart.getByText(text, { exact: true }).waitFor();
  expect(await chart.locator('a').count()).toBe(0);

  const area = await chart.locator('.nsewdrag').boundingBox();
  await page.mouse.move(area.x + area.width * 0.74, area.y + 4);
  await page.mouse.down();
  await page.mouse.move(area.x + area.width - 2, area.y + area.height - 4, { steps: 4 });
  await page.mouse.up();
  await window.button('Show 3 selected rows in Data View').click();
  await expect
    .poll(() => Promise.all([0, 1, 2].map((row) => window.cell(row, 2).innerText())))
    .toEqual(['81', '100', '121']);

  await window.menu('chart:histogram');
  await drag(window, 'a&b', 'X');
  await window.confirm('OK');
  await window.menu('newFigure');
  await dialog.getByRole('checkbox', { name: 'Histogram of a&b' }).check();
  await dialog.getByRole('checkbox', { name: '=1+1 against' }).check();
  await expect.poll(() => preview(window)).toMatch(/\(a\) Histogram of a&amp;b.*\(b\) =1\+1 against &lt;a href=x&gt;/);
  await window.confirm('OK');
  await window.button('Copy').click();
  await expect.poll(() => window.app.evaluate(({ clipboard }) => clipboard.readImage().getSize().width)).toBe(1890);

  await window.willChoose(join(dirname(file), 'all.pdf'));
  await window.menu('exportFigures');
  await dialog.getByLabel('Format').selectOption('pdf');
  await window.confirm('Export…');
  expect(readdirSync(dirname(file)).filter((name) => name.endsWith('.pdf'))).toEqual([
    'all-1.pdf',
    'all-2.pdf',
    'all-3.pdf',
  ]);
  expect(readFileSync(join(dirname(file), 'all-3.pdf'), 'latin1')).not.toContain('/Subtype /Image');
});

test('the command line draws at the width and resolution asked for, and records them', () => {
  const file = scratchFile('awkward.csv', AWKWARD);
  const [png, tiff, data] = ['a.png', 'a.tif', 'a.csv'].map((name) => join(dirname(file), name));
  const flags = ['--x', 'a&b', '--y', '=1+1', '--width', '80', '--dpi', '600', '--preset', 'journal'];
  expect(almanac('chart', file, png, ...flags, '--save-data', data).status).toBe(0);
  const bytes = readFileSync(png);
  expect([bytes.readUInt32BE(16), Math.round(bytes.readUInt32BE(bytes.indexOf('pHYs') + 4) * 0.0254)]).toEqual([
    1890, 600,
  ]);
  expect(readFileSync(data, 'utf8')).toMatch(/^a&b,"?'=1\+1/);

  expect(almanac('chart', file, tiff, ...flags).status).toBe(0);
  const [page] = UTIF.decode(readFileSync(tiff));
  UTIF.decodeImage(readFileSync(tiff), page);
  expect([page.width, page.t282, page.data[0], page.data.includes(0)]).toEqual([1890, [[600, 1]], 255, true]);
  expect(almanac('chart', file, 'a.bmp', ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('png, svg'),
  });
});

test('times are drawn as they were written, whatever the computer’s time zone', () => {
  vi.stubEnv('TZ', 'Asia/Shanghai');
  onTestFinished(() => void vi.unstubAllEnvs());
  const file = scratchFile('hours.csv', 'time,load\n2024-03-01 00:00,1\n2024-03-01 02:00,3\n2024-03-01 04:00,2\n');
  const svg = join(dirname(file), 'hours.svg');
  expect(almanac('chart', file, svg, '--x', 'time', '--y', 'load').status).toBe(0);
  expect(readFileSync(svg, 'utf8')).toContain('>03-01 02:00<');
});

test('a 3D scatter turns as it is dragged, and Undo turns it back', async () => {
  const window = await freshWindow();
  const { page } = window;
  await window.importFile(scratchFile('awkward.csv', AWKWARD));
  await window.menu('chart:scatter3d');
  await drag(window, '<a href=x>', 'X');
  await drag(window, '=1+1', 'Y');
  await drag(window, 'a&b', 'Z');
  await window.confirm('OK');
  const place = () => page.locator('.chart .point').first().getAttribute('transform');
  const before = await place();
  await page.mouse.move(750, 400);
  await page.mouse.down();
  await page.mouse.move(900, 430, { steps: 6 });
  await page.mouse.up();
  await expect.poll(place).not.toBe(before);
  await window.button('Undo: Edit chart').click();
  await expect.poll(place).toBe(before);
});
