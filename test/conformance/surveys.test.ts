// Analysis of variance, tests of related samples, reliability and partial correlation against R's values.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { analyse, near } from '../procedures/support';
import { shared } from '../support/cli';
import { tableFrom } from '../support/modelling';

const folder = join(shared, 'reference', 'applied');
const { entries } = JSON.parse(readFileSync(join(folder, 'surveys.json'), 'utf8'));

async function check(id, procedure, optionsOf) {
  const { file, columns, values } = entries.find((entry) => entry.id === id);
  const result = await analyse(procedure, await tableFrom(join(folder, file)), optionsOf(columns, values));
  /** A table's column, by the key of its heading. */
  const column = (block, key, nth = 0) => {
    const { columns: headings, rows } = result.blocks.find((own) => own.id === block);
    const at = headings.flatMap(({ label }, place) => ((label.key ?? label) === key ? place : []))[nth];
    return rows.map((row) => row[at]?.value ?? row[at]);
  };
  return { values, column, measures: result.measures, saved: result.saved };
}

const expectSame = (actual, expected) => expect(actual).toMatchObject(near(expected, 1e-6));
const oneWay =
  (more) =>
  ({ y, group }) => ({ target: [y], factors: [group], ...more });

test('one-way', async () => {
  const { values, column, measures } = await check('anova-one-way', 'anova', oneWay());
  expectSame(column('means', 'stat.mean'), values.means);
  expectSame(column('means', 'stat.sd'), values.sd);
  expectSame([measures.squares, measures.errorSquares], values.sumsOfSquares);
  expectSame(measures, { f: values.f, partialEtaSquared: values.etaSquared, leveneF: values.leveneMean.f });
  expect(measures.p / values.p).toBeCloseTo(1, 6);
});

test.each(['tukey', 'lsd', 'bonferroni', 'games-howell', 'dunnett'])('%s', async (postHoc) => {
  const { values, column } = await check(postHoc, 'anova', (columns, { control = '' }) =>
    oneWay({ postHoc, control })(columns),
  );
  const keys = {
    difference: 'anova.difference',
    se: 'stat.se',
    p: 'stat.p',
    lower95: 'stat.lower',
    upper95: 'stat.upper',
  };
  for (const [name, key] of Object.entries(keys)) expectSame(column('comparisons', key), values[name]);
  expect(column('means', 'anova.mark')).toEqual(values.letters ?? ['*', '*', '', '', '', '*']);
});

test.each(['duncan', 'snk'])('%s', async (postHoc) => {
  const { values, column } = await check(postHoc, 'anova', oneWay({ postHoc }));
  expectSame(
    [...new Set(column('comparisons', 'anova.range'))].sort((a, b) => a - b),
    values.criticalRanges,
  );
  expect(column('means', 'anova.mark')).toEqual(values.letters);
});

function expectEffects(measures, terms, values) {
  for (const [ours, theirs] of Object.entries({
    squares: 'sumsOfSquares',
    df1: 'df',
    f: 'f',
    p: 'p',
    partialEtaSquared: 'partialEtaSquared',
  }))
    expectSame(
      terms.map((term) => measures[`${term}.${ours}`]),
      values[theirs],
    );
}

test('two factors of unequal cells', async () => {
  const { values, column, measures } = await check('anova-two-way', 'anova', ({ y, a, b }) => ({
    target: [y],
    factors: [a, b],
  }));
  expectEffects(measures, values.terms, values);
  // R lists the levels of the first factor alphabetically, and Almanac from low to high.
  const lowToHigh = ([high, low, medium]) => [low, medium, high];
  for (const [name, key] of Object.entries({ means: 'stat.mean', se: 'stat.se', lower95: 'stat.lower' }))
    expectSame(column('means', key), [...lowToHigh(values.marginalA[name]), ...values.marginalB[name]]);
  expect(measures.r2).toEqual(near(values.r2));
});

test('a covariate', async () => {
  const { values, column, measures } = await check('ancova', 'anova', ({ y, group, covariate }) => ({
    target: [y],
    factors: [group],
    covariates: [covariate],
  }));
  expectEffects(measures, values.terms, values);
  expectSame(column('means', 'stat.mean'), values.adjusted.means);
  expectSame(column('means', 'stat.se'), values.adjusted.se);
  expect(column('assumptions', 'stat.f')[1]).toEqual(near(values.equalSlopes.f));
});

test('repeated measures', async () => {
  const { values, column, measures } = await check('anova-repeated', 'anova', ({ within, between }) => ({
    within,
    factors: [between],
  }));
  expectEffects(measures, ['sex', 'within', 'sex:within'], values);
  const keys = ['anova.mauchly', 'stat.chiSquare', 'stat.p', 'anova.greenhouseGeisser', 'anova.huynhFeldt'];
  const { mauchly, greenhouseGeisser, huynhFeldt } = values;
  expectSame(
    keys.flatMap((key) => column('sphericity', key)),
    [mauchly.w, mauchly.chiSquare, mauchly.p, greenhouseGeisser.epsilon, huynhFeldt.epsilon],
  );
  expectSame([measures['within.correctedP'], measures['sex:within.correctedP']], greenhouseGeisser.p);
});

const paired =
  (name) =>
  ({ first, second }) => ({ variables: [first, second], test: name });

test('one sample', async () => {
  const { values, measures } = await check('t-one-sample', 'compare-groups', ({ x }, { mu }) => ({
    variables: [x],
    mu,
  }));
  const { ci95, ...figures } = values;
  expectSame(measures, { ...figures, lower95: ci95[0] - values.mu, upper95: ci95[1] - values.mu });
});

test('signed ranks', async () => {
  const { values, measures } = await check('wilcoxon-signed-rank', 'compare-groups', paired('wilcoxon'));
  expect(measures).toMatchObject(near(values));
});

test('Friedman', async () => {
  const { values, measures, column } = await check('friedman', 'compare-groups', ({ x }) => ({
    variables: x,
    test: 'friedman',
  }));
  expect({ ...measures, meanRanks: column('groups', 'stat.meanRank') }).toMatchObject(near(values));
});

test('McNemar', async () => {
  const { values, measures } = await check('mcnemar', 'compare-groups', paired('mcnemar'));
  const { table, p, ...figures } = values;
  expectSame(measures, { ...figures, up: table[0][1], down: table[1][0] });
  expect([measures.asymptoticP / p, measures.p / values.pExact]).toEqual(near([1, 1]));
});

test('Dunn', async () => {
  const { values, column } = await check('kruskal-dunn', 'compare-groups', ({ y, group }) => ({
    variables: [y],
    group: [group],
    test: 'kruskal-wallis',
  }));
  const found = ['stat.z', 'anova.p.plain', 'Bonferroni', 'Holm'].map((key) => column('dunn', key));
  expect(found).toEqual(near([values.z, values.pairP, values.pairPBonferroni, values.pairPHolm]));
});

test('Cronbach', async () => {
  const { values, measures, column } = await check('cronbach', 'reliability', ({ x }) => ({ variables: x }));
  const items = {
    itemTotal: column('items', 'reliability.itemTotal'),
    alphaIfDeleted: column('items', 'reliability.ifDeleted'),
  };
  expect({ ...measures, ...items }).toMatchObject(near(values));
});

test('partial correlation', async () => {
  const { values, measures } = await check('partial-correlation', 'correlate', ({ x, y, controls }) => ({
    variables: [x, y],
    controls,
  }));
  const { zeroOrder: _ordinary, ...figures } = values;
  expect(measures).toMatchObject(near(figures));
});

test('ordinal regression', async () => {
  const { values, measures } = await check('ordinal-logistic', 'logistic', ({ y, x }) => ({
    target: [y],
    inputs: x,
    ordinal: true,
  }));
  const of = (names, figure) => names.map((name) => measures[`${name}.${figure}`]);
  const thresholds = [1, 2, 3, 4].map((place) => `threshold${place}`);
  expectSame(
    ['b', 'se', 'p'].map((figure) => of(values.terms, figure)),
    [values.coefficients, values.se, values.p],
  );
  expectSame([of(thresholds, 'b'), of(thresholds, 'se')], [values.thresholds, values.seThresholds]);
  const { minus2LL, chiSquare, mcFadden: mcFaddenR2, nagelkerke: nagelkerkeR2 } = values;
  expectSame(measures, { minus2LL, chiSquare, mcFaddenR2, nagelkerkeR2 });
});

test('mediation', async () => {
  const { values, measures } = await check('mediation', 'mediation', ({ y, x, mediator }) => ({
    target: [y],
    inputs: [x],
    mediators: [mediator],
  }));
  for (const [name, own] of Object.entries({ a: values.a, b: values.b, total: values.c, direct: values.cPrime }))
    expectSame(
      ['b', 'se', 't', 'p'].map((figure) => measures[`${name}.${figure}`]),
      Object.values(own),
    );
  const { indirect, proportion, sobel } = values;
  expectSame(measures, { indirect, proportion, 'sobel.se': sobel.se, 'sobel.p': sobel.p });
});

test.each([
  ['ward', false],
  ['average', false],
  ['average', true],
])('hierarchical clustering by %s (squared: %s)', async (linkage, squared) => {
  const { values, column, saved } = await check(`hclust-${linkage}`, 'hierarchical', ({ x }, { k }) => ({
    variables: x,
    clusters: k,
    linkage,
    squared,
  }));
  const { heights, membership, withinSumsOfSquares } = squared ? values.squared : values;
  expectSame(column('schedule', 'hierarchical.height'), heights);
  expect(saved('cluster')).toEqual(membership);
  if (linkage === 'ward') expectSame(column('schedule', 'hierarchical.within'), withinSumsOfSquares);
});
