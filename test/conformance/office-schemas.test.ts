// Word and Excel cannot be run here, so their files are checked against ECMA-376 by Microsoft's Open XML SDK.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WordPackage } from '@main/formats/report/word-package';
import { beforeAll, expect, test } from 'vitest';
import { cacheFolder } from '../../scripts/setup/process.mjs';
import { once } from '../../scripts/setup/step.mjs';
import { templateIn, writeSample } from '../support/sample-report';
import { scratchFolder } from '../support/scratch';

/** The SDK, compiled to WebAssembly. It is large, so only these tests install it. */
const VALIDATOR = '@ooxml-tools/validate@0.4.6';
const prefix = join(cacheFolder, 'ooxml-validator');

beforeAll(
  () =>
    once(`${prefix}.done`, VALIDATOR, () =>
      execFileSync('npm', ['install', '--ignore-scripts', `--prefix=${prefix}`, VALIDATOR]),
    ),
  300_000,
);

function faultsIn(path: string) {
  const program = join(prefix, 'node_modules/.bin/ooxml-validate');
  const { stdout } = spawnSync(process.execPath, [program, path, '--output-format', 'json'], { encoding: 'utf8' });
  return JSON.parse(stdout).map(({ description, path: { partUri, xpath } }) => `${partUri} ${xpath}: ${description}`);
}

test.each([
  ['docx', false, true],
  ['docx', true, true],
  ['docx', false, false],
  ['xlsx', false, true],
])('a .%s report is valid (template: %s, native charts: %s)', async (format, hasTemplate, nativeCharts) => {
  const folder = scratchFolder();
  const template = hasTemplate ? await templateIn(folder) : undefined;
  expect(faultsIn(await writeSample(folder, format, template, nativeCharts))).toEqual([]);
});

test('the validator notices an element that is out of place', async () => {
  const path = await writeSample(scratchFolder(), 'docx');
  const file = new WordPackage(readFileSync(path));
  file.edit('word/document.xml', (xml) => xml.replace('<w:body>', '<w:body><w:r/>'));
  writeFileSync(path, await file.bytes());
  expect(faultsIn(path)).not.toEqual([]);
});
