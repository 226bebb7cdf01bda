// The expected figures are R's: t.test, quantile(type = 6), chisq.test(correct = FALSE) and fisher.test.
import { expect, test } from 'vitest';
import { tableWith } from '../../support';
import { COHORT, shown } from '../support';

const BY_ARM = { group: ['arm'], variables: ['height', 'skewed', 'sick', 'rare'], overall: false };

test('each variable gets the summary and the test that fit it', async () => {
  const { head, lines, notes } = await shown('table-one', tableWith(COHORT), BY_ARM);
  expect(head).toEqual(['Variable', '', 'arm > control', 'arm > drug', 'Statistic', 'p']);
  expect(lines).toMatchInlineSnapshot(`
    [
      "n||20|20||",
      "height|mean ± SD|169.11 ± 4.15|173.10 ± 3.72|t = -3.203|0.003",
      "skewed|median (P25, P75)|43.9 (3.2, 363.7)|102.3 (38.6, 695.1)|Z = -1.786|0.076",
      "sick|0|9 (45.0%)|9 (45.0%)|χ² = 0.000|1.000",
      "|1|11 (55.0%)|11 (55.0%)||",
      "rare|0|20 (100.0%)|16 (80.0%)|—|0.106",
      "|1|0 (0.0%)|4 (20.0%)||",
    ]
  `);
  expect(notes).toMatch(
    /Welch t test.*: height\. Mann-Whitney.*: skewed\. Pearson chi-square: sick\. Fisher’s exact test: rare\./,
  );
});

test('a summary that is asked for brings its own test', async () => {
  const { notes } = await shown('table-one', tableWith(COHORT), {
    ...BY_ARM,
    asMean: ['skewed'],
    asMedian: ['height'],
  });
  expect(notes).toMatch(/Mann-Whitney.*: height\. Welch t test.*: skewed\./);
});

test('missing values and cases without a group are left out, and said to be', async () => {
  const table = tableWith({
    ...COHORT,
    arm: COHORT.arm.with(0, null),
    height: COHORT.height.with(1, NaN).with(0, 1e6),
  });
  const { lines, notes, methodsText } = await shown('table-one', table, { group: ['arm'], variables: ['height'] });
  expect([lines[0], lines[1].split('|')[2]]).toEqual(['n||39|19|20||', expect.stringMatching(/^17\d\.\d\d ± /)]);
  expect(notes + methodsText).toMatch(/height \(1\).*no value of arm/);
});

test('a weight counts as repeated rows', async () => {
  const w = COHORT.x.map((x) => 1 + (x % 3));
  const repeated = Object.entries(COHORT).map(([name, values]) => [
    name,
    values.flatMap((value, row) => Array(w[row]).fill(value)),
  ]);
  const weighted = { ...tableWith({ ...COHORT, w }), structure: { unit: [], time: [], weight: 'w', chosen: true } };
  const [a, b] = await Promise.all(
    [weighted, tableWith(Object.fromEntries(repeated))].map((table) => shown('table-one', table, BY_ARM)),
  );
  expect(a.lines).toEqual(b.lines);
});
