import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { paragraph } from '@shared/locales/translate';
import { pText } from '@shared/output/format-number';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';

async function written(procedure: string, columns, options = {}) {
  const { result } = await runProcedure({ procedure, table: tableOf(columns), options }, silentContext);
  return { ...result, reading: paragraph(result.reading, 'en'), methods: paragraph(result.methods, 'en') };
}

const SCORES = [3, 5, 4, 6, 5, 7, 6, 9, 8, 7, 10, 9];

test('a test of several groups claims no difference between two of them', async () => {
  const columns = [numberColumn('score', SCORES), textColumn('arm', 'aaaabbbbcccc'.split(''))];
  const { reading } = await written('compare-groups', columns, { group: ['arm'], test: 'anova' });
  expect(reading).toMatch(/^score differed significantly among the 3 groups \(F\(2, 9\) = .*were not tested\.$/);
  expect(reading).not.toContain('higher');
});

test('the p value that is quoted is the adjusted one that decided', async () => {
  const other = numberColumn('other', [1, 2, 3, 4, 5, 6, 2, 1, 4, 3, 6, 5]);
  const columns = [numberColumn('score', SCORES), other, textColumn('arm', 'aaaaaabbbbbb'.split(''))];
  const options = { group: ['arm'], test: 'pooled', adjust: 'bonferroni', alpha: 0.005 };
  const { reading, measures } = await written('compare-groups', columns, options);
  expect(measures['score.p']).toBeLessThan(0.005);
  expect(reading).toContain('score did not differ significantly');
  expect(reading).toContain(`adjusted ${pText(2 * measures['score.p'])}`);
});

test('paired columns are compared with each other', async () => {
  const columns = [numberColumn('pre', SCORES.slice(0, 6)), numberColumn('post', SCORES.slice(6))];
  const { reading } = await written('compare-groups', columns, { test: 'paired' });
  expect(reading).toMatch(/^pre was significantly lower than post \(mean 5 vs 8.167; t\(5\) = -/);
});

test('values that tie are jointly the most frequent', async () => {
  const { reading } = await written('frequencies', [textColumn('arm', 'aabbc'.split(''))]);
  expect(reading).toContain('a and b were jointly the most frequent');
});

test('Methods names the test that a sparse table got, and no other', async () => {
  const columns = [textColumn('arm', 'aaaabbbb'.split('')), textColumn('cured', 'yyynnnny'.split(''))];
  const { methods } = await written('crosstabs', columns, { variables: ['arm'], group: ['cured'] });
  expect(methods).toContain('Fisher’s exact test');
  expect(methods).not.toContain('Pearson');
});
