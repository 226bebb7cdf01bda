import { execFile } from 'node:child_process';
import { copyFileSync, existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Project } from '@main/project/project';
import { expect, test } from 'vitest';
import { examples, root } from '../support/cli';
import { openWindow } from '../support/open-window';
import { closedAtEnd } from '../support/project';
import { requestsOf } from '../support/requests';
import { scratchFolder } from '../support/scratch';

const COSTS = join(examples, 'building-cost.csv');
const newPath = () => join(scratchFolder(), '造价 研究.almanac');
const typing = (row: number, text: string) => ({ kind: 'type', row, column: 0, text });
const kindsIn = (path: string) =>
  closedAtEnd(Project.open(path))
    .items()
    .map(({ kind }) => kind);
const addResult = (path: string) =>
  promisify(execFile)(process.execPath, [
    join(root, 'out', 'main', 'cli.js'),
    'run',
    'describe',
    COSTS,
    '--project',
    path,
  ]);

async function openSaved(path = newPath()) {
  if (!existsSync(path)) await addResult(path);
  const window = await openWindow({ files: [path] });
  await window.button('building-cost').click();
  await window.cell(0, 0).waitFor();
  const app = requestsOf(window);
  const [{ id }] = (await app.request('window.state')).items;
  const firstCells = async (count: number) =>
    (await app.request('dataset.rows', { view: { datasetId: id, filters: [] }, top: 0, count })).map(
      ({ cells }) => cells[0],
    );
  return { ...app, path, window, id, firstCells };
}

test('eight commands at once create one project and all add to it', async () => {
  const path = newPath();
  await Promise.all(Array.from({ length: 8 }, () => addResult(path)));
  expect(kindsIn(path)).toEqual(['dataset', ...Array(8).fill('result')]);
});

test('two apps and the command line work on one project at once, and nothing is lost', async () => {
  const first = await openSaved();
  const second = await openSaved(first.path);
  const typeEveryOther = async (app, from: number) => {
    for (let row = from; row < 40; row += 2) await app.edit(app.id, typing(row, `${row}`));
  };
  await Promise.all([typeEveryOther(first, 0), typeEveryOther(second, 1), addResult(first.path)]);
  for (const app of [first, second]) expect(await app.firstCells(40)).toEqual([...Array(40).keys()]);
  await expect.poll(() => first.window.cell(1, 0).innerText()).toBe('1');
  expect(kindsIn(first.path).filter((kind) => kind === 'result')).toHaveLength(2);
});

test('a project opened again through a link stays in its one window', async () => {
  const { path, window, request } = await openSaved();
  const link = newPath();
  symlinkSync(path, link);
  await request('project.open', { path: link });
  expect(window.app.windows()).toHaveLength(1);
});

test('a project deleted while open is not closed unasked, and can be saved under its old name', async () => {
  const { path, window, edit, id, request, firstCells } = await openSaved();
  rmSync(path);
  await expect(edit(id, typing(0, '1'))).rejects.toThrow(/moved or deleted/);
  await window.menu('close');
  await expect.poll(() => window.nativeMessages()).toEqual([expect.stringMatching(/moved, deleted or replaced/)]);
  await window.willChoose(path);
  await request('project.saveAs');
  await edit(id, typing(0, '1'));
  expect([kindsIn(path), await firstCells(1)]).toEqual([['dataset', 'result'], [1]]);
});

test('a backup copied over the open project is what the window then works on', async () => {
  const { path, window, edit, id, firstCells } = await openSaved();
  await edit(id, typing(0, '1'));
  copyFileSync(path, `${path}.backup`);
  await edit(id, typing(0, '2'));
  await expect.poll(() => window.cell(0, 0).innerText()).toBe('2');
  copyFileSync(`${path}.backup`, path);
  await Promise.all([window.page.waitForEvent('load'), edit(id, typing(1, '3')).catch(() => {})]);
  await window.button('building-cost').click();
  expect(await firstCells(2)).toEqual([1, 3]);
  await expect.poll(() => window.cell(0, 0).innerText()).toBe('1');
});

test.each(['edited', 'deleted'])('data %s during training gets no misplaced predictions', async (fate) => {
  const { path, window, request, run, edit, id } = await openSaved();
  const endless = { target: ['cost'], hidden: [200], trainer: 'adam', epochs: 1e6, validation: 'none' };
  await window.page.evaluate(() => {
    globalThis.training = new Promise((resolve) =>
      window.almanac.listen(({ type }) => type === 'progress' && resolve()),
    );
  });
  const running = run('network', id, endless, { columns: true });
  await window.page.evaluate(() => globalThis.training);
  await (fate === 'edited' ? edit(id, { kind: 'sort', column: 0, descending: true }) : request('item.delete', { id }));
  await request('job.stop', { jobId: 'procedure.run' });
  const { resultId } = await running;
  expect((await request('result.read', { id: resultId })).result.warnings).toContainEqual({
    key: 'run.columnsNotSaved',
  });
  expect(kindsIn(path)).toContain('model');
  expect(fate === 'deleted' || (await request('window.state')).stale.includes(resultId)).toBe(true);
  await window.page.locator('.entry-name', { hasText: 'BP Neural Network' }).first().click();
  await window.page.getByText('the new columns were not added').waitFor();
  expect(await request('recipe.read')).toContain('network');
});
