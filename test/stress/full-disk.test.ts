import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDataset } from '@main/project/contents';
import { Project } from '@main/project/project';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { almanac, examples } from '../support/cli';
import { simulate } from '../support/modelling';
import { openWindow } from '../support/open-window';
import { closedAtEnd, projectWith } from '../support/project';
import { scratchFolder } from '../support/scratch';

const COSTS = join(examples, 'building-cost.csv');
const FULL = /disk is full|has room/;

/** A real disk of 1 MB. Mounting one needs an administrator on Linux. */
function smallDisk({ skip }: TestContext) {
  const folder = scratchFolder();
  skip(spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=1m', 'almanac', folder]).status !== 0, 'cannot mount a disk');
  onTestFinished(() => void spawnSync('umount', ['--lazy', folder]));
  const ballast = join(folder, 'ballast');
  return {
    folder,
    at: (name: string) => join(folder, name),
    fill: () => expect(() => writeFileSync(ballast, Buffer.alloc(2 ** 21))).toThrow(/ENOSPC/),
    free: () => rmSync(ballast),
  };
}

test('an action that does not fit changes nothing, and work goes on once there is room', async (context) => {
  const disk = smallDisk(context);
  const { project, edit, rows } = await projectWith();
  await project.saveAs(disk.at('study.almanac'));
  const before = await rows();
  for (const size of [30_000, 1_000_000]) {
    const table = simulate(size, 4, ([x]) => x);
    await expect(project.act('import', (action) => addDataset(action, 'large', table))).rejects.toThrow(FULL);
    expect(readdirSync(disk.folder)).toEqual(['study.almanac']);
  }
  disk.fill();
  const typing = { kind: 'type', row: 0, column: 1, text: '31' };
  await expect(edit(typing)).rejects.toThrow(FULL);
  await expect(project.travel('undo')).rejects.toThrow(FULL);
  await expect(project.saveAs(disk.at('copy.almanac'))).rejects.toThrow(FULL);
  expect(await rows(closedAtEnd(Project.open(project.path)))).toEqual(before);
  disk.free();
  await edit(typing);
  expect([(await rows())[0][1], project.items().length]).toEqual([31, 1]);
  expect(readdirSync(disk.folder)).toEqual(['study.almanac']);
});

test('no command destroys the file that it would replace, or leaves half of a new one', (context) => {
  const disk = smallDisk(context);
  const [project, model] = ['cost.almanac', 'cost.json'].map((name) => join(scratchFolder(), name));
  const fit = ['run', 'linear', COSTS, '--target', 'cost'];
  expect(almanac(...fit, '--project', project, '--save-model', model).status).toBe(0);
  const commands = {
    'data.csv': (out) => [...fit, '--save-data', out],
    'data.xlsx': (out) => [...fit, '--save-data', out],
    'data.sav': (out) => [...fit, '--save-data', out],
    'model.json': (out) => [...fit, '--save-model', out],
    'recipe.yaml': (out) => [...fit, '--save-recipe', out],
    'calculator.xlsx': (out) => ['export', model, out],
    'report.docx': (out) => ['report', project, out],
    'chart.png': (out) => ['chart', COSTS, out, '--type', 'histogram', '--x', 'cost'],
  };
  for (const name of Object.keys(commands)) writeFileSync(disk.at(name), 'precious');
  disk.fill();
  const files = readdirSync(disk.folder);
  const refusal = { status: 2, stderr: expect.stringMatching(FULL) };
  for (const [name, args] of Object.entries(commands)) {
    expect(almanac(...args(disk.at(name))), name).toMatchObject(refusal);
    expect(readFileSync(disk.at(name), 'utf8')).toBe('precious');
  }
  expect(almanac(...fit, '--project', disk.at('new.almanac'))).toMatchObject(refusal);
  expect(readdirSync(disk.folder)).toEqual(files);
});

test('the window says that the disk is full, and Save As rescues the project', async (context) => {
  const disk = smallDisk(context);
  const window = await openWindow();
  await window.importFile(COSTS);
  const saveAs = async (path: string, title: RegExp) => {
    await window.willChoose(path);
    await window.menu('saveAs');
    await expect.poll(() => window.page.title()).toMatch(title);
  };
  const type = async (text: string) => {
    await window.cell(0, 0).click();
    await window.page.keyboard.type(`${text}\n`);
  };
  await saveAs(disk.at('stick.almanac'), /^stick/);
  const before = await window.cell(0, 0).innerText();
  disk.fill();
  await type('1');
  await window.page.getByRole('alert').getByText(FULL).waitFor();
  await window.screenshot('full-disk');
  await expect.poll(() => window.cell(0, 0).innerText()).toBe(before);
  await saveAs(join(scratchFolder(), 'rescued.almanac'), /^rescued/);
  await type('2');
  await expect.poll(() => window.cell(0, 0).innerText()).toBe('2');
});
