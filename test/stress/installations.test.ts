import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { examples, root } from '../support/cli';
import { openWindow } from '../support/open-window';
import { scratchFolder } from '../support/scratch';

// What the launcher tells the tests must not be what makes an installation work.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|ALMANAC_ELECTRON$)/.test(name))),
  // The usual compression takes minutes.
  ELECTRON_BUILDER_COMPRESSION_LEVEL: '1',
};
const npm = (cwd: string, ...args: string[]) => execFileSync('npm', args, { cwd, env, encoding: 'utf8' });

const OUTPUT = [212, 231, 248, 270, 289, 305, 331, 349, 372, 390];

/** From a yearbook table to a forecast, a model, a calculator and a Word report. */
function expectTheMainJob(command: string, extraEnv = {}) {
  const cwd = join(scratchFolder(), '我的 报告');
  mkdirSync(cwd);
  const almanac = (...args: string[]) => {
    const options = { cwd, env: { ...env, ...extraEnv }, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(command, ['--language', 'en', ...args], options);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  writeFileSync(join(cwd, '产值.csv'), `年份,产值\n${OUTPUT.map((value, at) => `${2010 + at},${value}`).join('\n')}`);
  almanac(
    'run',
    'forecast',
    '产值.csv',
    '--target',
    '产值',
    '--horizon',
    '5',
    '--project',
    'a.almanac',
    '--save-data',
    'ahead.csv',
  );
  const ahead = readFileSync(join(cwd, 'ahead.csv'), 'utf8').trim().split('\n').at(-1).split(',').map(Number);
  expect(ahead[0]).toBe(2024);
  expect(ahead.some((value) => Math.abs(value - 490) < 30)).toBe(true);

  const rows = Array.from({ length: 60 }, (_, at) => `${at % 7},${at % 11},${3 * (at % 7) - (at % 11)}`);
  writeFileSync(join(cwd, 'plane.csv'), `a,b,y\n${rows.join('\n')}`);
  almanac('run', 'network', 'plane.csv', '--target', 'y', '--threads', '2', '--save-model', 'model.json');
  const [header, , second] = almanac('predict', 'model.json', 'plane.csv').split(/\r?\n/);
  expect(Number(second.split(',')[header.split(',').indexOf('predicted')])).toBeCloseTo(2, 0);
  almanac('export', 'model.json', 'calculator.xlsx');
  almanac('report', 'a.almanac', 'report.docx');
  expect(readFileSync(join(cwd, 'report.docx')).includes('word/media/')).toBe(true);
}

const INCLUDED = ['react', 'ag-grid-community', 'plotly.js', '@plotly/d3', 'zod', 'better-sqlite3'];

function withoutNotice(folder: string) {
  const notices = readFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  return INCLUDED.filter((name) => !notices.includes(`\n${name} `));
}

describe.runIf(process.platform === 'linux')('outside the checkout', () => {
  test('the electron-builder archive has the window and the command line', async () => {
    const folder = scratchFolder();
    npm(root, 'run', 'package', '--', '--linux', 'tar.gz', `-c.directories.output=${folder}`);
    const archive = readdirSync(folder).find((name) => name.endsWith('.tar.gz'));
    const installed = scratchFolder();
    execFileSync('tar', ['-xf', join(folder, archive), '--strip-components=1'], { cwd: installed });
    expectTheMainJob(join(installed, 'resources', 'bin', 'almanac'), {
      LD_LIBRARY_PATH: env.ALMANAC_ELECTRON_LIBRARIES,
    });
    expect(withoutNotice(join(installed, 'resources'))).toEqual([]);
    expect(existsSync(join(installed, 'LICENSES.chromium.html'))).toBe(true);

    const window = await openWindow({ packaged: join(installed, 'almanac-desktop') });
    await window.page.locator('.start-examples .tile').first().click();
    await window.confirm('Run');
    await window.page.locator('[data-block=roc]').scrollIntoViewIfNeeded();
    await window.page.locator('.chart svg').first().waitFor({ state: 'attached' });
  });

  test('the npm tarball, installed globally, gives the command', () => {
    const folder = scratchFolder();
    const [{ filename }] = JSON.parse(npm(root, 'pack', '--json', '--pack-destination', folder));
    npm(folder, 'install', '--global', '--prefix', folder, `./${filename}`);
    expectTheMainJob(join(folder, 'bin', 'almanac'));
    const installed = join(folder, 'lib', 'node_modules', 'almanac');
    expect(withoutNotice(join(installed, 'out'))).toEqual([]);
    expect(readdirSync(join(installed, 'resources', 'examples'))).toEqual(readdirSync(examples));
  });

  test('the git repository, installed into a project, gives the command', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', `git+${pathToFileURL(root).href}`);
    expectTheMainJob(join(folder, 'node_modules', '.bin', 'almanac'));
    expect(withoutNotice(join(folder, 'node_modules', 'almanac', 'out'))).toEqual([]);
  });
});
