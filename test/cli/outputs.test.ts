import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  linkSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { writeWhole } from '@main/formats/write-file';
import { guardOutputs } from '@main/project/output-guard';
import { toFailure } from '@shared/errors';
import { expect, test } from 'vitest';
import { almanac, root } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const isWindows = process.platform === 'win32';
const DATA = '地区,x,y\n甲,1,2\n乙,2,4.5\n丙,3,6\n丁,4,8.5\n戊,5,9\n己,6,12.5\n';

function folderWithData() {
  const folder = scratchFolder();
  const at = (name: string) => join(folder, name);
  writeFileSync(at('Data.csv'), DATA);
  return { folder, at, data: at('Data.csv') };
}

test('a source is known by any of its names', async () => {
  const { folder, at, data } = folderWithData();
  linkSync(data, at('hard.csv'));
  if (!isWindows) symlinkSync(data, at('soft.csv'));
  for (const name of ['hard.csv', 'soft.csv', 'DATA.CSV'].filter((own) => existsSync(at(own))))
    await expect(guardOutputs([at(name)], [data])).rejects.toThrow('is a source');
  await expect(guardOutputs([data], [folder])).rejects.toThrow('is a source');
  await expect(guardOutputs([at('new.csv'), at('new.csv')], [])).rejects.toThrow('also used');
  await guardOutputs([at('new.csv')], [data, folder]);
});

test('no command replaces a project or its sources, and a clean copy names no path', () => {
  const { folder, at, data } = folderWithData();
  const [project, other] = [at('项目.almanac'), at('other.csv')];
  writeFileSync(other, '地区,z\n甲,1\n乙,7\n');
  const model = ['run', 'linear', data, '--target', 'y', '--inputs', 'x', '--save-model'];
  expect(almanac(...model, at('model.json'), '--project', project).status).toBe(0);
  expect(almanac('run', 'join', data, '--with', other, '--by', '地区', '--project', project).status).toBe(0);
  const before = readFileSync(project);
  const refusals: [string[], string][] = [
    [[...model, project], 'is an Almanac project'],
    [[...model, other, '--project', project], 'is a source'],
    [['predict', at('model.json'), data, '--save-data', isWindows ? at('data.csv') : data], 'is a source'],
    [['clean-copy', project, other], 'is a source'],
  ];
  for (const [args, cause] of refusals)
    expect(almanac(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readFileSync(data, 'utf8')).toBe(DATA);

  expect(almanac('clean-copy', project, at('clean.almanac'))).toMatchObject({ status: 0, stderr: '' });
  expect([before, readFileSync(at('clean.almanac'))].map((bytes) => bytes.includes(basename(folder)))).toEqual([
    true,
    false,
  ]);
  expect(readFileSync(project).equals(before)).toBe(true);

  expect(almanac('predict', at('model.json'), data, '--save-data', at('out.csv'))).toMatchObject({
    status: 0,
    stdout: '',
  });
  expect(readFileSync(at('out.csv'), 'utf8')).toMatch(/^\uFEFF地区,x,y,predicted,/);
});

// Windows cannot send Ctrl+C to one process.
test.skipIf(isWindows)('Ctrl+C during an export leaves nothing', async () => {
  const { folder, at, data } = folderWithData();
  writeFileSync(data, `a,b\n${'1.5,2\n'.repeat(300_000)}`);
  const child = spawn(process.execPath, [join(root, 'out/main/cli.js'), 'import', data, '--save-data', at('out.xlsx')]);
  const watcher = watch(folder, () => child.kill('SIGINT') && watcher.close());
  expect((await once(child, 'exit'))[0]).toBe(130);
  expect(readdirSync(folder)).toEqual(['Data.csv']);
});

test.runIf(isWindows)('a file that another program holds is waited for, and then named as in use', async () => {
  const { folder, data } = folderWithData();
  const UNSHARED = 0x1000_0000;
  const held = openSync(data, UNSHARED);
  expect(await writeWhole(data, 'new').catch(toFailure)).toMatchObject({ detail: { key: 'file.busy' } });
  setTimeout(() => closeSync(held), 200);
  await writeWhole(data, 'new');
  expect([readdirSync(folder), readFileSync(data, 'utf8')]).toEqual([['Data.csv'], 'new']);
});
