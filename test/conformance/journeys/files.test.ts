import { copyFileSync, existsSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { imported } from '../../formats/support';
import { openWindow } from '../../support/open-window';
import { requestsOf } from '../../support/requests';
import { scratchFolder } from '../../support/scratch';

const DATA = 'firm,x,y\nA,1,2\nB,2,4.5\nC,3,6\nD,4,8.5\nE,5,9\nF,6,12.5\nSecretive,7,13\n';

test('outputs spare sources and projects, say what they lack, and a clean copy holds no history', async () => {
  const [folder, profile] = [scratchFolder(), scratchFolder()];
  const at = (name: string) => join(folder, name);
  writeFileSync(at('firms.csv'), DATA);
  const window = await openWindow({ profile });
  const { page } = window;
  const { request, job, edit, run } = requestsOf(window);
  const idOf = async (wanted) => (await request('window.state')).items.findLast(({ kind }) => kind === wanted).id;
  const through = async (command, name, ...buttons) => {
    await window.willChoose(at(name));
    for (const button of buttons) await window.willPress(button);
    await window.menu(command);
    await page.getByText(at(name)).first().waitFor();
  };
  const lastQuestion = async () => (await window.nativeMessages()).at(-1);
  await window.importFile(at('firms.csv'));
  const datasetId = await idOf('dataset');
  await edit(datasetId, { kind: 'deleteRows', range: { top: 6, bottom: 6, left: 0, right: 2 } });
  await window.willChoose(at('study.almanac'));
  await request('project.saveAs');

  await through('exportData', 'firms.csv');
  await page.getByText('is a source of this work').waitFor();
  expect(readFileSync(at('firms.csv'), 'utf8')).toBe(DATA);
  await through('saveCleanCopy', 'study.almanac');
  await page.getByText('is an Almanac project').waitFor();
  await window.screenshot('files-refused');

  const before = readFileSync(at('study.almanac'));
  await through('clearHistory', 'clean.almanac', 2);
  const traces = (bytes) => ['Secretive', basename(folder)].filter((text) => bytes.includes(text)).length;
  expect([before, readFileSync(at('clean.almanac'))].map(traces)).toEqual([2, 0]);
  expect(readFileSync(at('study.almanac')).equals(before)).toBe(true);
  await window.willChoose(at('clean.almanac'));
  await expect(request('project.saveAs')).rejects.toThrow('is an Almanac project');

  await run('linear', datasetId, { target: ['y'], inputs: ['x'] }, { columns: true });
  const itemId = await idOf('result');
  await run('select', datasetId, { condition: 'x > 2' });
  await window.willChoose(at('declined.csv'));
  await window.willPress(0);
  expect(await job('dataset.export', { datasetId })).toBeUndefined();
  expect([await lastQuestion(), existsSync(at('declined.csv'))]).toEqual([
    expect.stringContaining('not hold everything'),
    false,
  ]);
  await through('exportData', 'selected.xlsx', 0, 0);
  expect(await imported(at('selected.xlsx'))).toMatchObject({
    data: { x: [3, 4, 5, 6] },
    notes: [expect.stringMatching(/^Out of date: predicted/)],
  });
  await through('exportData', 'all.sav', 0, 1);
  expect([...(await imported(at('all.sav'))).table.rowFlags]).toEqual([2, 2, 0, 0, 0, 0]);
  await window.willChoose(at('model.py'));
  await window.willPress(0);
  await job('model.export', { id: await idOf('model'), extension: 'py' });
  expect([await lastQuestion(), readFileSync(at('model.py'), 'utf8')]).toEqual([
    expect.stringContaining('out of date'),
    expect.stringContaining('Out of date'),
  ]);

  const blockId = (await request('result.read', { id: itemId })).result.blocks.find(({ type }) => type === 'chart').id;
  await window.willChoose(at('chart.xlsx'));
  await window.willPress(0);
  await job('chart.exportData', { address: { itemId, blockId } });
  expect((await imported(at('chart.xlsx'))).notes).toEqual([expect.stringContaining('Out of date')]);
  copyFileSync(at('clean.almanac'), at('figure-1.svg'));
  await window.willChoose(at('figure.svg'));
  const figures = job('chart.export', { format: 'svg', dpi: 300, style: {}, language: 'en' });
  await expect(figures).rejects.toThrow('figure-1.svg is an Almanac project');

  writeFileSync(at('long.csv'), `a,b\n${'1.5,2\n'.repeat(300_000)}`);
  const long = await requestsOf(window).importFile(at('long.csv'));
  const files = readdirSync(folder);
  await window.willChoose(at('long.xlsx'));
  const watcher = watch(folder, () => {
    watcher.close();
    void request('job.cancel', { jobId: 'dataset.export' });
  });
  await expect(job('dataset.export', { datasetId: long })).rejects.toThrow(/cancelled/i);
  expect(readdirSync(folder)).toEqual(files);

  await window.kill();
  const again = await openWindow({ profile, language: 'zh' });
  await again.app.evaluate(({ dialog }, name) => {
    dialog.showOpenDialog = async (_, { defaultPath }) => ({ filePaths: [`${defaultPath}/${name}`] });
  }, 'selected.xlsx');
  await again.menu('importData');
  await again.dialog.getByText('4 行').first().waitFor();
  await again.screenshot('files-own-workbook');
});
