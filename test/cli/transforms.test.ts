import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { almanac } from '../support/cli';
import { scratchFile, scratchFolder } from '../support/scratch';

const PANEL = 'region,year,gdp\na,2019,100\nb,2019,200\na,2020,110\nb,2020,250\n';

function saved(procedure: string, ...flags: string[]) {
  const out = join(scratchFolder(), 'out.csv');
  expect(almanac('run', procedure, scratchFile('panel.csv', PANEL), ...flags, '--save-data', out).status).toBe(0);
  return readFileSync(out, 'utf8').trim().split(/\r?\n/);
}

test('a changed table is saved whole', () => {
  expect(saved('compute', '--name', 'growth', '--formula', 'GROWTHRATE(gdp, region)').at(-1)).toBe('b,2020,250,0.25');
});

test('deselected rows are not saved', () => {
  expect(saved('select', '--condition', 'year > 2019')).toEqual(['region,year,gdp', 'a,2020,110', 'b,2020,250']);
});

test('a second table comes from a file', () => {
  const areas = scratchFile('areas.csv', 'region,area\nb,7\na,5\n');
  expect(saved('join', '--with', areas, '--by', 'region')[1]).toBe('a,2019,100,5');
});

test('a mistake in a formula is one line and exit code 2', () => {
  const { status, stderr } = almanac(
    'run',
    'compute',
    scratchFile('panel.csv', PANEL),
    '--name',
    'z',
    '--formula',
    'gdp +',
  );
  expect([status, stderr.trim().split('\n').length]).toEqual([2, 1]);
  expect(stderr).toContain('ends too soon');
});
