import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeWhole } from '@main/formats/write-file';
import { buildChart } from '@main/procedures/charts/build-chart';
import { showSheet } from '@main/project/editing/sheet-queries';
import { Figures } from '@main/project/figures';
import { Project } from '@main/project/project';
import { readDocument } from '@main/project/report-document';
import { describe, expect, test } from 'vitest';
import { closedAtEnd, projectWith } from '../support/project';
import { scratchFolder } from '../support/scratch';

const type = (text: string, row = 0) => ({ kind: 'type', row, column: 1, text });

describe.skipIf(process.platform === 'win32')('a file that changes while it is open', () => {
  test('overwritten by a copy with as many changes of its own, it shows and builds on the copy', async () => {
    const [ours, theirs] = [await projectWith(), await projectWith()];
    await ours.edit(type('1'));
    await theirs.edit(type('2'));
    expect((await ours.rows())[0][1]).toBe(1);
    await new Promise((resolve) => setTimeout(resolve, 20));
    copyFileSync(theirs.path, ours.path);
    await ours.edit(type('3', 1));
    const rows = await ours.rows(closedAtEnd(Project.open(ours.path)));
    expect(rows.map(([, gdp]) => gdp)).toEqual([2, 3, null, 10]);
  });

  test('overwritten by a copy of another length, it forgets which rows were on screen', async () => {
    const [ours, theirs] = [await projectWith(), await projectWith()];
    const view = { datasetId: ours.project.items()[0].id, filters: [] };
    await ours.edit({ kind: 'insertRows', at: 0, count: 1 });
    await theirs.edit({ kind: 'insertRows', at: 0, count: 3 });
    expect(showSheet(ours.project, view).shown).toHaveLength(5);
    await new Promise((resolve) => setTimeout(resolve, 20));
    copyFileSync(theirs.path, ours.path);
    expect(showSheet(ours.project, view).shown).toHaveLength(7);
  });

  test('replaced, it leaves the new file alone and can be saved elsewhere', async () => {
    const [ours, theirs] = [await projectWith(), await projectWith()];
    await ours.edit(type('1'));
    const bytes = readFileSync(theirs.path);
    renameSync(theirs.path, ours.path);
    expect(ours.project.isDetached).toBe(true);
    await expect(ours.edit(type('3'))).rejects.toThrow(/moved or deleted/);
    await ours.project.saveAs(`${ours.path}.kept`);
    expect([(await ours.rows())[0][1], ours.project.isDetached]).toEqual([1, false]);
    expect(readFileSync(ours.path).equals(bytes)).toBe(true);
  });

  test('with its folder removed, it can be saved elsewhere', async () => {
    const { project, path, edit, rows } = await projectWith();
    rmSync(dirname(path), { recursive: true });
    await expect(edit(type('3'))).rejects.toThrow(/moved or deleted/);
    await project.saveAs(join(scratchFolder(), 'kept.almanac'));
    expect((await rows())[0][1]).toBe(30);
  });
});

describe.skipIf(process.platform !== 'linux')('long paths', () => {
  const folderOf = (levels: number) => {
    const folder = join(scratchFolder(), ...Array(levels).fill('统计年鉴 2020 #1 (副本) 100%'));
    mkdirSync(folder, { recursive: true });
    return folder;
  };

  test('the longest name that a project can have works', async () => {
    const { project, edit, rows } = await projectWith();
    await project.saveAs(join(folderOf(5), `${'年'.repeat(79)}ab.almanac`));
    await edit(type('7'));
    expect((await rows(closedAtEnd(Project.open(project.path))))[0][1]).toBe(7);
  });

  test.each([
    [0, `${'年'.repeat(81)}.almanac`],
    [20, 'a.almanac'],
  ])('a longer one is refused, and nothing is left behind', async (levels, name) => {
    const { project, path } = await projectWith();
    const target = join(folderOf(levels), name);
    await expect(project.saveAs(target)).rejects.toThrow(/so long a path/);
    expect(() => Project.create(target)).toThrow(/so long a path/);
    expect(readdirSync(dirname(target))).toEqual([]);
    copyFileSync(path, target);
    expect(() => Project.open(target)).toThrow(/so long a path/);
  });

  test('other files take any path that the system allows', async () => {
    const path = join(folderOf(80), `${'年'.repeat(83)}.docx`);
    await writeWhole(path, 'whole');
    expect(readFileSync(path, 'utf8')).toBe('whole');
  });
});

test('a chart that can no longer be drawn is noted in the report, which keeps the rest', async () => {
  const { project, id, edit } = await projectWith();
  const figures = new Figures(project, buildChart);
  const chart = (spec) => figures.keep({ datasetId: id, spec, style: {} });
  const broken = await chart({ type: 'histogram', x: ['gdp'] });
  await chart({ type: 'bar', x: ['region'] });
  await edit({ kind: 'deleteColumns', columns: [1] });
  const { elements } = await readDocument(project, figures, { title: '', language: 'en' });
  expect(elements).toMatchObject([
    { runs: [{}, { text: expect.stringMatching(/cannot be drawn.*gdp/) }] },
    { kind: 'figure' },
  ]);
  await expect(readDocument(project, figures, { language: 'en' }, broken)).rejects.toThrow(/cannot be drawn/);
});
