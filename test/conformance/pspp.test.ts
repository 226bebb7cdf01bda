// The SPSS basics on seeded ratings with ties and unequal cells, against GNU PSPP's output for the same rows.
import { execFileSync } from 'node:child_process';
import { below, createRandom } from '@main/core/random';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../procedures/support';
import { scratchFile } from '../support/scratch';

const random = createRandom(24);
const rows = Array.from({ length: 60 }, () => {
  const [g, h, level] = [below(random, 3), below(random, 2), below(random, 4)];
  return [g, h, ...[g, 0, 1].map((shift) => level + shift + below(random, 4))];
});
const NAMES = ['g', 'h', 'a', 'b', 'c'];
const table = tableWith(Object.fromEntries(NAMES.map((name, at) => [name, rows.map((row) => row[at])])));

/** Gives the numbers in the first line of PSPP's output that has all these cells. */
function pspp(command: string) {
  const data = `DATA LIST LIST NOTABLE /${NAMES.join(' ')}.\nBEGIN DATA\n${rows.map((row) => row.join(' ')).join('\n')}\nEND DATA.`;
  const syntax = scratchFile('run.sps', `SET FORMAT=F20.10.\n${data}\n${command}\n`);
  const output = execFileSync('pspp', ['-O', 'format=csv', syntax], { env: { ...process.env, LC_ALL: 'C.UTF-8' } });
  const lines = Papa.parse<string[]>(String(output), { delimiter: ',' }).data;
  const numbers = (line) => line.filter((cell) => /^-?[\d.]+$/.test(cell)).map(Number);
  return {
    row: (label: string) => numbers(lines.find((line) => line.includes(label))),
    under: (label: string) => numbers(lines[lines.findIndex((line) => line.includes(label)) + 1]),
  };
}
const ours = async (procedure, options) => (await analyse(procedure, table, { ...options })).measures;

test('type III sums of squares', async () => {
  const { row } = pspp('GLM a BY g h.');
  const measures = await ours('anova', { target: ['a'], factors: ['g', 'h'] });
  for (const [term, theirs] of Object.entries({ g: 'g', h: 'h', 'g:h': 'g × h' })) {
    const [squares, df1, , f] = row(theirs);
    expect(['squares', 'df1', 'f'].map((name) => measures[`${term}.${name}`])).toEqual(near([squares, df1, f], 1e-6));
  }
});

test.each([
  ['tukey', 'TUKEY', 'Tukey HSD'],
  ['lsd', 'LSD', 'LSD'],
  ['bonferroni', 'BONFERRONI', 'Bonferroni'],
  ['games-howell', 'GH', 'Games-Howell'],
])('the interval of a difference by %s', async (postHoc, keyword, label) => {
  const [lower, upper] = pspp(`ONEWAY a BY g /POSTHOC=${keyword}.`).row(label).slice(-2);
  const { block } = await analyse('anova', table, { target: ['a'], factors: ['g'], postHoc });
  const { columns, rows: pairs } = block('comparisons');
  const limit = (key) => pairs[0][columns.findIndex((column) => column.label.key === key)];
  expect(limit('stat.upper') - limit('stat.lower')).toEqual(near(upper - lower, 1e-6));
});

test('reliability', async () => {
  const { row, under } = pspp('RELIABILITY /VARIABLES=a b c /SUMMARY=TOTAL.');
  const measures = await ours('reliability', { variables: ['a', 'b', 'c'] });
  expect([measures.alpha, measures['b.itemTotal'], measures['b.alphaIfDeleted']]).toEqual(
    near([under('N of Items')[0], ...row('b').slice(-2)], 1e-6),
  );
});

test('tests of one sample and of related samples', async () => {
  const { row } = pspp('NPAR TESTS /WILCOXON a WITH b /FRIEDMAN a b c.');
  const { z } = await ours('compare-groups', { variables: ['a', 'b'], test: 'wilcoxon' });
  const { chiSquare } = await ours('compare-groups', { variables: ['a', 'b', 'c'], test: 'friedman' });
  const { t } = await ours('compare-groups', { variables: ['a'], test: 'one-sample', mu: 3 });
  const [theirT] = pspp('T-TEST /TESTVAL=3 /VARIABLES=a.').under('Lower');
  expect([-Math.abs(z), chiSquare, t]).toEqual(near([...row('Z'), ...row('Chi-Square'), theirT], 1e-6));
});
