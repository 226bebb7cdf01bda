import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { almanacJson, shared } from '../support/cli';

test('describe agrees with R to ten decimals', () => {
  const { entries } = JSON.parse(readFileSync(join(shared, 'reference', 'reference.json'), 'utf8'));
  const { file, values } = entries.find(({ id }) => id === 'descriptives');
  const { measures } = almanacJson('run', 'describe', join(shared, 'reference', file));
  for (const name of Object.keys(values)) {
    const { quartiles, ...figures } = values[name];
    const expected = { ...figures, q1: quartiles[0], median: quartiles[1], q3: quartiles[2] };
    for (const statistic of Object.keys(expected)) {
      expect(measures[`${name}.${statistic}`], `${name}.${statistic}`).toBeCloseTo(expected[statistic], 10);
    }
  }
});
