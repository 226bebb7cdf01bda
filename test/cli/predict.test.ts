import { join } from 'node:path';
import { expect, test } from 'vitest';
import { almanac, almanacJson, examples } from '../support/cli';
import { scratchFile, scratchFolder } from '../support/scratch';

const midges = join(examples, 'midges.csv');

test('predict adds its columns without touching the data’s own', () => {
  const path = join(scratchFolder(), 'model.json');
  almanacJson('run', 'network', midges, '--target', 'species', '--save-model', path);
  const { status, stdout } = almanac(
    'predict',
    path,
    scratchFile('new.csv', 'wing,predicted,antenna\n2.0,mine,1.2\n1.8,mine,1.5\n'),
  );
  const [header, ...rows] = stdout.trim().split('\n');
  expect([status, header]).toEqual([
    0,
    'wing,predicted,antenna,predicted_2,probability_Af,probability_Apf,extrapolation',
  ]);
  expect(rows.map((row) => row.split(',')[3])).toEqual(['Apf', 'Af']);
  expect(almanac('predict', path, scratchFile('short.csv', 'wing,other\n2,1\n'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('antenna'),
  });
});

test('a file that is no model is the user’s mistake', () => {
  expect(almanac('predict', midges, midges)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not an Almanac model'),
  });
});
