import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import JSZip from 'jszip';
import { afterAll, afterEach, assert, beforeAll, expect, test } from 'vitest';
import { openWord } from '../support/office';
import { range } from '../support/project';
import { requestsOf } from '../support/requests';
import { scratchFile } from '../support/scratch';
import { AppWindow } from '../support/window';

// One window serves all of these, and each leaves the project empty.
const folder = mkdtempSync(join(tmpdir(), 'almanac-editions-'));
let window, page, dialog, api;
beforeAll(async () => {
  window = await AppWindow.launch({ profile: join(folder, 'profile') });
  ({ page, dialog } = window);
  page.setDefaultTimeout(15_000);
  api = requestsOf(window);
}, 60_000);
afterEach(async () => {
  assert.isEmpty(window.errors);
  for (const { id } of (await items()).toReversed()) await api.request('item.delete', { id });
});
afterAll(async () => {
  await window.kill();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

const items = async () => (await api.request('window.state')).items;
const load = (csv: string, name = 'data') => api.importFile(scratchFile('data.csv', csv), name);
const type = (row: number, column: number, text: string) => ({ kind: 'type', row, column, text });
const remove = (row: number) => ({ kind: 'deleteRows', range: range(row, 0) });
const open = (name: string) => page.locator('.entry-name').filter({ hasText: name }).first().click();
const marks = () => page.locator('.stale-mark').count();
const rowsOf = async (datasetId: number) =>
  (await api.request('dataset.rows', { view: { datasetId, filters: [] }, top: 0, count: 40 })).map(({ cells }) =>
    cells.join(),
  );

/** Resolves to what the dialog says of the edition, its buttons included. */
async function preview(csv: string) {
  await window.menu('refresh');
  await window.willChoose(scratchFile('next.csv', csv));
  await window.button('Other File…').first().click();
  await dialog.getByText('next.csv').waitFor();
  await window.button('Show Changes').click();
  await dialog.locator('.refresh-changes').waitFor();
  return dialog.innerText();
}

const FIRMS = 'stkcd,year,industry,roa\n601,2019,steel,1\n602,2019,coal,9\n601,2020,steel,2\n602,2020,coal,5\n';
const YEARS = 'year,gdp\n2021,100\n2022,110\n';

test.each([
  {
    name: 'deletes no other firm’s row',
    first: FIRMS,
    edits: [remove(1)],
    next: FIRMS.replaceAll('602', '609'),
    says: /602 \/ 2019[^]*Refresh Anyway/,
    keeps: 4,
  },
  {
    name: 'does not go by a note',
    first: 'stkcd,roa,note\n600001,1,\n600002,9,check\n600003,3,\n',
    edits: [remove(1)],
    next: 'stkcd,roa,note\n600001,1,\n600002,2,\n600003,3,check\n',
    says: /revised value/,
    keeps: 2,
    row: '600003,3,check',
  },
  {
    name: 'changes no other respondent’s answer',
    first: 'respondent,q1,comment\n1001,3,\n1002,5,none\n1003,4,\n',
    edits: [type(1, 1, '1')],
    next: 'respondent,q1,comment\n2001,1,\n2002,2,\n2003,5,none\n',
    says: /1002[^]*Refresh Anyway/,
    keeps: 3,
    row: '2003,5,none',
  },
  {
    name: 'brings in a year that was deleted while empty',
    first: 'year,a,b\n2021,1,2\n2022,,\n2023,5,6\n',
    edits: [remove(1)],
    next: 'year,a,b\n2021,1,2\n2022,3,4\n2023,5,6\n',
    says: /2022 was deleted while empty/,
    keeps: 3,
  },
  {
    name: 'keeps a year that was typed in and deleted',
    first: YEARS,
    edits: [type(2, 0, '2023'), remove(2)],
    next: `${YEARS}2023,121\n`,
    says: /New period: 2023/,
    keeps: 3,
  },
  {
    name: 'asks before taking a file that is cut off',
    first: FIRMS,
    edits: [],
    next: FIRMS.slice(0, -25),
    says: /cut off[^]*Refresh Anyway/,
    keeps: 3,
  },
])('Refresh $name', async ({ first, edits, next, says, keeps, row = expect.anything() }) => {
  const id = await load(first);
  for (const edit of edits) await api.edit(id, edit);
  expect(await preview(next)).toMatch(says);
  await window.confirm(/^Refresh/);
  const rows = await rowsOf(id);
  expect([rows.length, rows]).toEqual([keeps, expect.arrayContaining([row])]);
});

test('an axis that hides the new year says so after Refresh', async () => {
  const datasetId = await load(YEARS);
  const chart = { datasetId, spec: { type: 'line', x: ['year'], y: ['gdp'] }, style: { x: { max: '2022' } } };
  await api.request('chart.keep', { chart });
  await preview(`${YEARS}2023,121\n`);
  await window.confirm('Refresh');
  await page.locator('.entry-name').last().click();
  await expect.poll(() => page.locator('.view').innerText()).toContain('horizontal axis');
  await page.locator('.chart').getByText('2021', { exact: true }).first().waitFor();
  await window.screenshot('axis-limit');
});

const COSTS = 'name,size,age,cost\np,1,7,10\nq,2,3,23\nr,3,9,29\ns,4,2,44\nt,5,8,48\nu,6,1,66\nv,7,5,70\nw,8,4,85\n';

test('predictions, panels and every kind of report are marked until they are run again', async () => {
  const [data, plans] = [await load(COSTS), await load('plan,size\nlow,2\nhigh,9\n', 'plans')];
  const { resultId, modelId } = await api.run('linear', data, { target: ['cost'], inputs: ['size'] });
  await api.job('model.apply', { id: modelId, datasetId: plans });
  const bars = { datasetId: data, spec: { type: 'bar', x: ['name'], y: ['cost'] }, style: {} };
  const [{ address }] = await api.request('chart.list');
  const panels = [address, { itemId: await api.request('chart.keep', { chart: bars }) }];
  const figure = await api.request('chart.keep', { chart: { panels, columns: 2, style: {} } });
  await api.request('item.rename', { id: figure, name: 'Both' });
  const stamp = async () => (await items()).find(({ id }) => id === resultId).createdAt;
  const [first, predicted] = [await stamp(), await rowsOf(plans)];

  await api.edit(data, type(7, 3, '185'));
  await expect.poll(marks).toBe(4);
  await open('Both');
  await expect
    .poll(async () => decodeURIComponent(await page.locator('.figure-image img').getAttribute('src')))
    .toContain('Out of date');
  await window.screenshot('stale-panels');
  const report = async (format: string) => {
    await window.willChoose(join(folder, `report.${format}`));
    return readFileSync(await api.job('report.export', { format, language: 'en', title: '' }));
  };
  const book = await JSZip.loadAsync(await report('xlsx'));
  const sheets = await Promise.all(book.file(/^xl\/.*xml$/).map((part) => part.async('string')));
  for (const text of [String(await report('html')), (await openWord(await report('docx'))).xml, sheets.join()])
    expect(text).toContain('Out of date');

  await window.willPress(0);
  await window.menu('clearHistory');
  await expect.poll(() => api.request('recipe.sources')).toEqual([]);
  expect(await marks()).toBe(4);
  await open('Linear Regression');
  await page.locator('.result-link').first().waitFor();
  await window.screenshot('stale-result');
  await window.button('Run Again').click();
  await expect.poll(marks).toBe(1);
  expect(await stamp()).toBeGreaterThan(first);
  await open('plans');
  await page.locator('.stale-column').first().waitFor();
  await window.screenshot('stale-predictions');
  await window.button('Run Again').click();
  await expect.poll(marks).toBe(0);
  expect(await rowsOf(plans)).not.toEqual(predicted);
  await api.edit(plans, type(0, 1, '3'));
  await expect.poll(marks).toBe(1);
});

test('Change Settings follows a rename and replaces its result, or keeps both and shows the newest model', async () => {
  const data = await load(COSTS);
  await api.run('linear', data, { target: ['cost'], inputs: ['size', 'age'] }, { modelName: 'first' });
  await open('first');
  await api.edit(data, { kind: 'changeVariables', columns: [1], patch: { name: 'area' } });
  await open('Linear Regression');
  await window.button(/^Change settings/i).click();
  await dialog.getByRole('listbox', { name: 'Inputs', exact: true }).getByText('area').waitFor();
  const ids = async () => (await items()).map(({ id }) => id);
  const before = await ids();
  await window.confirm('Run');
  expect(await ids()).toEqual(before);
  await window.button(/^Change settings/i).click();
  await dialog.getByRole('checkbox', { name: 'Keep both results' }).check();
  await window.confirm('Run');
  await window.menu('showModel');
  const newest = (await items()).findLast(({ kind }) => kind === 'model').name;
  expect(newest).not.toBe('first');
  await page.getByRole('heading', { name: newest, exact: true }).waitFor();
});
