import { createRandom, normal, shuffleInPlace } from '@main/core/random';
import { runProcedure } from '@main/procedures/run-procedure';
import { indices } from '@shared/arrays/indices';
import { silentContext } from '@shared/jobs/context';
import { takeRows } from '@shared/table/rows';
import { expect, test } from 'vitest';
import { near, tableWith } from '../../procedures/support';

const RUNS = 200;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const skewed = (random) => Math.exp(normal(random));
const rare = (random) => Number(random() < 0.1);

// Each design gives y, x, a group g and a class c, all unrelated unless there is an effect.
const complete = (columns, effect, structure = {}) => {
  const y = columns.y.map((value, row) => value + effect * (columns.x[row] + Number(columns.g[row] === 1)));
  const median = y.toSorted((a, b) => a - b)[y.length >> 1];
  const c = y.map((value) => Number(value >= median));
  const middle = columns.x.toSorted((a, b) => a - b)[y.length >> 1];
  const table = tableWith({ ...columns, y, c, d: columns.x.map((value) => Number(value >= middle)) });
  return { ...table, structure: { unit: [], time: [], ...structure, chosen: true } };
};

const groups =
  (sizes, spreads = [], draw = normal) =>
  (random, effect) => {
    const g = sizes.flatMap((size, group) => many(size, () => group));
    return complete(
      { g, y: g.map((group) => (spreads[group] ?? 1) * draw(random)), x: g.map(() => draw(random)) },
      effect,
    );
  };

const COURSES = {
  steady: (random, length) => many(length, () => normal(random)),
  line: (random, length) => many(length, (t) => 0.3 * t + normal(random)),
  walk: (random, length, level = 0) => many(length, () => (level += normal(random))),
  growth: (random, length, level = 0) => many(length, () => 20 * Math.exp((level += 0.08 + 0.03 * normal(random)))),
};

const series = (length, course) => (random, effect) => {
  const [t, start] = [many(length, (period) => period), length * (0.3 + 0.4 * random())];
  const [y, x] = many(2, () => COURSES[course](random, length));
  return complete({ t, y, x, g: t.map((period) => Number(period > start)) }, effect, { time: ['t'] });
};

const GROUPINGS = {
  between: (unit) => unit % 2,
  within: (_, __, random) => Number(random() < 0.5),
  three: (_, __, random) => Math.floor(3 * random()),
  staggered: (unit, period) => Number(period > 1 + (unit % 5) * 2),
};

const panel = (count, course, grouping) => (random, effect) => {
  const [u, t] = [many(count * 8, (row) => row >> 3), many(count * 8, (row) => row % 8)];
  const [y, x] = many(2, () =>
    many(count, () => normal(random)).flatMap((level) => COURSES[course](random, 8).map((value) => value + level)),
  );
  const g = u.map((unit, row) => GROUPINGS[grouping](unit, t[row], random));
  return complete({ u, t, y, x, g }, effect, { unit: ['u'], time: ['t'] });
};

const ANALYSES = {
  compare: ['compare-groups', { variables: ['y'], group: ['g'] }],
  ranks: ['compare-groups', { variables: ['y'], group: ['g'], test: 'ranks' }],
  paired: ['compare-groups', { variables: ['y', 'x'], test: 'paired' }],
  wilcoxon: ['compare-groups', { variables: ['y', 'x'], test: 'wilcoxon' }],
  mcnemar: ['compare-groups', { variables: ['c', 'd'], test: 'mcnemar' }],
  mean: ['compare-groups', { variables: ['y'], test: 'one-sample' }],
  anova: ['anova', { target: ['y'], factors: ['g'] }],
  ancova: ['anova', { target: ['y'], factors: ['g'], covariates: ['x'] }],
  repeated: ['anova', { within: ['y', 'x'] }],
  partial: ['correlate', { variables: ['y', 'x'], controls: ['g'] }],
  crosstabs: ['crosstabs', { variables: ['c'], group: ['g'] }],
  pearson: ['correlate', { variables: ['y', 'x'] }],
  spearman: ['correlate', { variables: ['y', 'x'], method: 'spearman' }],
  roc: ['roc', { variables: ['y'], target: ['g'] }],
  normality: ['normality', { variables: ['y'] }],
  bartlett: ['factor', { variables: ['y', 'x'] }],
  limits: ['describe', { variables: ['y'], histograms: false }],
};

async function measuresOf(analysis, table) {
  const [procedure, options] = ANALYSES[analysis];
  try {
    return (await runProcedure({ procedure, table, options }, silentContext)).result.measures;
  } catch (error) {
    // To refuse rows that hang together is to claim nothing.
    if (error.detail?.key === 'anova.dependent') return {};
    throw error;
  }
}

async function claimRate(analysis, design, effect, runs) {
  const random = createRandom(7);
  let claims = 0;
  for (let run = 0; run < runs; run++) {
    const { decidingP, p, swP, lower95, upper95 } = await measuresOf(analysis, design(random, effect));
    if (analysis === 'limits' ? lower95 * upper95 > 0 : (decidingP ?? p ?? swP) < 0.05) claims++;
  }
  return claims / runs;
}

const DESIGNS = {
  'two groups': [groups([30, 30]), 'anova ancova repeated wilcoxon mean partial compare crosstabs pearson roc'],
  'tiny groups': [groups([4, 4]), 'anova wilcoxon partial compare crosstabs spearman roc'],
  'two cases against thirty': [groups([2, 30], [4]), 'compare'],
  'three tiny groups': [groups([3, 3, 4]), 'anova compare crosstabs'],
  'skewed groups': [groups([8, 40], [], skewed), 'anova wilcoxon compare pearson roc'],
  'rare events': [groups([12, 120], [], rare), 'ranks roc'],
  'a small, wide group': [groups([8, 40], [4]), 'anova ancova compare ranks roc'],
  'a small, wide group of three': [groups([8, 40, 40], [5]), 'anova compare ranks'],
  'many small groups': [
    groups(
      many(40, (group) => 1 + (group % 5)),
      many(40, (group) => 3 - (group % 5) / 2),
    ),
    'compare ranks',
  ],
  '5 units in groups': [
    panel(5, 'steady', 'between'),
    'compare crosstabs pearson roc limits normality bartlett paired anova repeated wilcoxon mcnemar mean partial',
  ],
  '12 units in groups': [
    panel(12, 'walk', 'between'),
    'anova ancova wilcoxon mcnemar mean partial compare crosstabs spearman roc limits normality bartlett',
  ],
  '50 units in groups': [panel(50, 'steady', 'between'), 'compare crosstabs roc limits normality'],
  '5 units across groups': [panel(5, 'walk', 'within'), 'anova compare ranks crosstabs roc'],
  '20 units across three groups': [panel(20, 'walk', 'three'), 'anova compare crosstabs'],
  '6 units with one trend': [panel(6, 'line', 'staggered'), 'anova partial compare pearson'],
  '30 growing units': [panel(30, 'growth', 'staggered'), 'anova partial compare pearson'],
  'a short trend': [series(10, 'line'), 'anova partial compare pearson'],
  'a trend': [series(30, 'line'), 'anova partial wilcoxon compare pearson spearman'],
  'a random walk': [series(30, 'walk'), 'anova partial mcnemar compare crosstabs pearson roc normality bartlett'],
  'a long random walk': [series(120, 'walk'), 'compare pearson'],
  'a random walk of 5,000 steps': [series(5001, 'walk'), 'pearson'],
  '640 wandering units': [panel(640, 'walk', 'between'), 'pearson'],
  '640 units with one trend': [panel(640, 'line', 'between'), 'pearson'],
  growth: [series(25, 'growth'), 'anova partial compare pearson'],
};
const cases = Object.entries(DESIGNS).flatMap(([name, [design, analyses]]) =>
  analyses.split(' ').map((analysis) => [analysis, name, design]),
);

test.each(cases)('%s finds no effect in %s, in any order of the rows', async (analysis, name, design) => {
  const rate = await claimRate(analysis, design, 0, RUNS);
  expect(rate).toBeLessThanOrEqual(0.1);
  const random = createRandom(3);
  const table = design(random, 0);
  const shuffled = takeRows(table, shuffleInPlace(indices(table.rowCount), random));
  const figures = Object.entries(await measuresOf(analysis, table)).filter(([, value]) => Number.isFinite(value));
  expect(await measuresOf(analysis, shuffled)).toMatchObject(near(Object.fromEntries(figures)));
});

test.each([
  ['pearson', 'a random walk of 5,000 steps', 0.1],
  ['spearman', '640 units with one trend', 0.2],
  ['compare', 'two groups', 2],
  ['ranks', 'two groups', 2],
  ['anova', 'two groups', 2],
  ['anova', '50 units in groups', 3],
  ['partial', 'a trend', 1],
  ['compare', 'a small, wide group of three', 2],
  ['compare', '50 units in groups', 3],
  ['crosstabs', '50 units in groups', 3],
  ['roc', '50 units in groups', 3],
  ['spearman', '12 units in groups', 2],
  ['pearson', '30 growing units', 1],
  ['pearson', 'a trend', 1],
  ['pearson', 'a random walk', 1],
])('%s finds a real effect in %s', async (analysis, name, effect) => {
  expect(await claimRate(analysis, DESIGNS[name][0], effect, 30)).toBeGreaterThan(0.75);
});
