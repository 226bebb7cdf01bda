import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { almanac } from '../support/cli';
import { scratchFile, scratchFolder } from '../support/scratch';

test('a panel is forecast to the same file on any number of threads', () => {
  const rows = Array.from(
    { length: 240 },
    (_, row) => `省${row % 20},${2023 - Math.floor(row / 20)}年,${500 - row + ((row * row) % 17)}`,
  );
  const panel = scratchFile('panel.csv', ['地区,年份,产值', ...rows, '新区,2023年,5'].join('\n'));
  const saved = ['1', '3'].map((threads) => {
    const path = join(scratchFolder(), 'forecast.csv');
    const flags = ['--target', '产值', '--by', '地区', '--horizon', '2', '--threads', threads, '--save-data', path];
    const { status, stdout } = almanac('run', 'forecast', panel, ...flags);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/新区 +The series has 1 value/)]);
    return readFileSync(path, 'utf8').trim().split(/\r?\n/);
  });
  expect(saved[0]).toHaveLength(41);
  expect(saved[0].slice(0, 2)).toEqual([
    '地区,年份,forecast,lower80,upper80,lower95,upper95',
    expect.stringMatching(/^省0,2024/),
  ]);
  expect(saved[1]).toEqual(saved[0]);
});
