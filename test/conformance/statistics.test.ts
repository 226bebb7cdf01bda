import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { analyse, near } from '../procedures/support';
import { shared } from '../support/cli';
import { tableFrom } from '../support/modelling';

const { entries } = JSON.parse(readFileSync(join(shared, 'reference', 'reference.json'), 'utf8'));
const SURVIVAL = ['cox', 'kaplan-meier'];
const TOLERANCES = { 'pca-varimax': 1e-6, logit: 1e-6, probit: 1e-6, 'gaussian-mixture': 1e-5 };

const counted = (measures, name, count) => Array.from({ length: count }, (_, index) => measures[`${name}${index + 1}`]);
const byTerm = (measures, x) => (figure) => ['intercept', ...x].map((term) => measures[`${term}.${figure}`]);
const numbersOf = ({ rows }, from, to) => rows.map((row) => row.slice(from, to));
const without = (values, ...names) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

const tTest =
  (name) =>
  async (run, { y, group }) => {
    const { measures: m } = await run('compare-groups', { variables: [y], group: [group], test: name });
    return { ...m, means: counted(m, 'mean', 2), ci95: [m.lower95, m.upper95] };
  };

const correlation =
  (method) =>
  async (run, { x }) => {
    const { measures } = await run('correlate', { variables: x, method });
    const matrix = (figure, diagonal) =>
      x.map((a) => x.map((b) => measures[`${a}.${b}.${figure}`] ?? measures[`${b}.${a}.${figure}`] ?? diagonal));
    return { r: matrix('r', 1), p: matrix('p', 0) };
  };

const binary =
  (link) =>
  async (run, { y, x }) => {
    const { measures } = await run('logistic', { target: [y], inputs: x, link });
    const each = byTerm(measures, x);
    return { ...measures, coefficients: each('b'), se: each('se'), p: each('p'), seObserved: each('seObserved') };
  };

/** Each gives Almanac's figures under the reference's names. `describe` has a test of its own. */
const FIGURES = {
  't-welch': tTest('welch'),
  't-pooled': tTest('pooled'),
  async 'mann-whitney'(run, { y, group }) {
    const { measures: m } = await run('compare-groups', { variables: [y], group: [group], test: 'mann-whitney' });
    return { ...m, n: counted(m, 'n', 2), meanRanks: counted(m, 'meanRank', 2) };
  },
  async lilliefors(run, { x }) {
    const { measures: m } = await run('normality', { variables: x });
    return Object.fromEntries(x.map((name) => [name, { d: m[`${name}.d`], p: m[`${name}.ksP`] }]));
  },
  pearson: correlation('pearson'),
  spearman: correlation('spearman'),
  async 'kmo-bartlett'(run, { x }) {
    const { measures } = await run('factor', { variables: x });
    return { ...measures, msa: x.map((name) => measures[`${name}.msa`]) };
  },
  async 'pca-varimax'(run, { x }) {
    const { measures, block } = await run('factor', { variables: x, factors: 5, rotation: 'varimax', hideBelow: 0 });
    return {
      components: measures.factors,
      eigenvalues: counted(measures, 'eigenvalue', x.length),
      communalities: x.map((name) => measures[`${name}.communality`]),
      loadings: numbersOf(block('loadings'), 1),
      rotatedLoadings: numbersOf(block('rotated'), 1),
      rotatedSumsOfSquares: counted(measures, 'rotatedVariance', 5),
    };
  },
  async ols(run, { y, x }) {
    const { measures, saved } = await run('linear', { target: [y], inputs: x });
    const each = byTerm(measures, x);
    const casewise = {
      covratio: saved('covratio'),
      leverage: saved('leverage'),
      cooksDistance: saved('cooks_distance'),
    };
    return {
      ...measures,
      ...casewise,
      coefficients: each('b'),
      se: each('se'),
      t: each('t'),
      p: each('p'),
      vif: each('vif').slice(1),
      df: [measures.df1, measures.df2],
    };
  },
  logit: binary('logit'),
  probit: binary('probit'),
  async lda(run, { group, x }, { classes }) {
    const { measures, block, saved } = await run('discriminant', { target: [group], inputs: x });
    const posteriors = classes.map((name) => saved(`probability_${name}`));
    return {
      priors: numbersOf(block('centroids'), 2, 3).flat(),
      means: classes.map((_, position) => numbersOf(block('group-means'), position + 1, position + 2).flat()),
      eigenvalues: counted(measures, 'eigenvalue', 2),
      wilksLambda: measures.wilksLambda,
      coefficients: x.map((name) => counted(measures, `${name}.coefficient`, 2)),
      confusion: numbersOf(block('classification'), 1, 4).slice(0, 3),
      accuracy: measures.trainAccuracy,
      posterior: posteriors[0].map((_, row) => posteriors.map((column) => column[row])),
    };
  },
  async 'gaussian-mixture'(run, { x }) {
    const { measures: m } = await run('mixture', { variables: [x], components: 2 });
    return {
      ...m,
      weights: counted(m, 'weight', 2),
      means: counted(m, 'mean', 2),
      variances: counted(m, 'variance', 2),
    };
  },
  async roc(run, { y, score }) {
    const { measures } = await run('roc', { target: [y], variables: [score] });
    return { auc: measures.auc, seDeLong: measures.se };
  },
};

test.each(entries.filter(({ id }) => ![...SURVIVAL, 'descriptives'].includes(id)))(
  '$id agrees with R',
  async ({ id, file, columns, values }) => {
    const table = await tableFrom(join(shared, 'reference', file));
    const figures = await FIGURES[id]((procedure, options) => analyse(procedure, table, options), columns, values);
    expect(figures).toMatchObject(near(without(values, 'terms', 'groups', 'classes'), TOLERANCES[id]));
  },
);

test('principal axes agree with psych::fa, to the precision at which SPSS stops', async () => {
  const table = await tableFrom(join(shared, 'reference', 'bfi.csv'));
  const { measures } = await analyse('factor', table, { factors: 5, extraction: 'axes' });
  const communalities = [1, 2, 3, 4].map((item) => measures[`A${item}.communality`]);
  expect(communalities).toEqual(near([0.225630987, 0.523974268, 0.615165938, 0.328357484], 1e-3));
});
