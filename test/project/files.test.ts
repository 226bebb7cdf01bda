import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { addDataset, readDataset } from '@main/project/contents';
import { eraseHistory } from '@main/project/erase-history';
import { Project } from '@main/project/project';
import { numberColumn, tableOf } from '@shared/table/table';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { closedAtEnd, projectWith, range, regions } from '../support/project';

const withSqlite = (sql: string) => (path: string) => new Sqlite(path).exec(sql).close();
const rewrite = (change: (bytes: Buffer) => Buffer | string) => (path: string) =>
  writeFileSync(path, change(readFileSync(path)));

describe('a file that cannot be used is named and left untouched', () => {
  test.each([
    ['empty', rewrite(() => ''), /not an Almanac project/],
    ['text', rewrite(() => 'year,gdp\n2019,1\n'), /not an Almanac project/],
    [
      'another program’s database',
      withSqlite('PRAGMA application_id = 7; PRAGMA journal_mode = WAL'),
      /not an Almanac project/,
    ],
    ['newer', withSqlite('PRAGMA user_version = 99'), /newer version/],
    ['truncated', rewrite((bytes) => bytes.subarray(0, bytes.length / 2)), /damaged/],
    ['overwritten', rewrite((bytes) => bytes.fill(0xab, 16_384, 32_768)), /damaged/],
    ['with a trigger', withSqlite('CREATE TRIGGER t AFTER INSERT ON blobs BEGIN DELETE FROM items; END'), /damaged/],
    ['with other columns', withSqlite('ALTER TABLE blobs DROP COLUMN checksum'), /damaged/],
    ['with a garbled name', withSqlite(`UPDATE items SET name = '{'`), /damaged/],
    ['with an unknown kind of item', withSqlite(`UPDATE items SET kind = 'spell'`), /damaged/],
    ['read-only', (path: string) => chmodSync(path, 0o444), /read-only/],
  ])('%s', async (_, spoil, reason) => {
    const { project, path } = await projectWith();
    await project.close();
    spoil(path);
    const before = readFileSync(path);
    expect(() => Project.open(path)).toThrow(reason);
    expect(readFileSync(path).equals(before)).toBe(true);
    expect(readdirSync(dirname(path))).toEqual(['项目.almanac']);
  });

  test('locked', async () => {
    const { path } = await projectWith();
    const other = new Sqlite(path).exec('BEGIN IMMEDIATE');
    expect(() => Project.open(path)).toThrow(/locked by another program/);
    other.close();
  });
});

test('a flipped bit in the data is noticed, not read as another number', async () => {
  const { project, path, id } = await projectWith(tableOf([numberColumn('x', [1234.5678])]));
  await project.close();
  const bytes = readFileSync(path);
  bytes[bytes.indexOf(new Uint8Array(Float64Array.of(1234.5678).buffer))] ^= 1;
  writeFileSync(path, bytes);
  await expect(readDataset(closedAtEnd(Project.open(path)), id)).rejects.toThrow(/damaged/);
});

test('a copy taken between actions is a whole project', async () => {
  const { path, edit, rows } = await projectWith();
  await edit({ kind: 'type', row: 0, column: 1, text: '31' });
  expect(readdirSync(dirname(path))).toEqual(['项目.almanac']);
  copyFileSync(path, `${path}.copy`);
  expect(await rows(closedAtEnd(Project.open(`${path}.copy`)))).toEqual(await rows());
});

test('Save As carries on in the copy and leaves the original as it was', async () => {
  const { project, path, edit, rows } = await projectWith();
  await project.saveAs(join(dirname(path), 'other.almanac'));
  await edit({ kind: 'type', row: 0, column: 1, text: '99' });
  expect((await rows())[0][1]).toBe(99);
  expect((await rows(closedAtEnd(Project.open(path))))[0][1]).toBe(30);
});

test('a failed Save As leaves the project usable', async () => {
  const { project, path, edit, rows } = await projectWith();
  await expect(project.saveAs(join(dirname(path), 'no such folder', 'other.almanac'))).rejects.toThrow(
    /no such folder/,
  );
  await edit({ kind: 'type', row: 0, column: 1, text: '99' });
  expect([project.path, (await rows())[0][1]]).toEqual([path, 99]);
});

test.skipIf(process.platform === 'win32')(
  'a project whose file has been deleted can still be saved elsewhere',
  async () => {
    const { project, path, edit, rows } = await projectWith();
    const before = await rows();
    rmSync(path);
    await expect(edit({ kind: 'type', row: 0, column: 1, text: '99' })).rejects.toThrow(/moved or deleted/);
    await project.saveAs(path);
    expect(await rows(closedAtEnd(Project.open(path)))).toEqual(before);
  },
);

test('what another process adds appears, and can be undone', async () => {
  const { project, path } = await projectWith();
  await closedAtEnd(Project.open(path)).act('other', (action) => addDataset(action, 'data', regions()));
  expect(project.items().map(({ name }) => name)).toEqual(['data', 'data_2']);
  await project.travel('undo');
  expect(project.items()).toHaveLength(1);
});

test('clearing the history leaves no trace of deleted rows in the file', async () => {
  const { project, path, edit, rows } = await projectWith();
  await edit({ kind: 'deleteRows', range: range(1, 0) });
  const before = await rows();
  expect(readFileSync(path).includes('上海')).toBe(true);
  await eraseHistory(project);
  expect(readFileSync(path).includes('上海')).toBe(false);
  expect([await rows(), project.nextStep('undo')]).toEqual([before, undefined]);
});
