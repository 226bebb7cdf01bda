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
    stderr: expect.stringMatching(/antenna.*--match/),
  });

  const renamed = scratchFile('renamed.csv', '翼长,触角\n2.0,1.2\n1.8,1.5\n');
  const matched = almanac('predict', path, renamed, '--match', 'wing=翼长', '--match', 'antenna=触角');
  expect(matched.stderr).toContain('Column probability_Af: Probability that species is “Af”');
  expect(matched.stdout).toMatch(/^翼长,触角,predicted,.*\s+2,1.2,Apf,.*\s+1.8,1.5,Af,/);
});

test('a file that is no model is the user’s mistake', () => {
  expect(almanac('predict', midges, midges)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not an Almanac model'),
  });
});
