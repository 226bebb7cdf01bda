// Expected values are from R 4.2.2: MASS::polr(factor(o) ~ x + z), and optim on the likelihood with separate slopes.
import { applyModel } from '@main/modelling/apply-model';
import { expect, test } from 'vitest';
import { analyse, near } from '../../support';
import { column, columns, workedTable } from '../worked-table';

const options = { target: ['o'], inputs: ['x', 'z'], ordinal: true };
const inWords = (words) => workedTable({ o: columns.o.map((grade) => words[grade - 1]) });
const expected = near(
  { 'x.b': 0.7797129, 'z.b': 0.19744906, 'threshold1.b': 1.19840626, 'threshold3.b': 5.93572604 },
  1e-5,
);

test('the estimates, the test of parallel lines and the saved model’s probabilities are R’s', async () => {
  const { measures, model } = await analyse('logistic', workedTable(), options);
  expect(measures).toMatchObject(expected);
  expect(measures.parallelChiSquare).toBeCloseTo(0.316865, 5);
  const chances = applyModel(model, workedTable(), { language: 'en' }).columns.filter(({ name }) =>
    name.startsWith('probability'),
  );
  expect(chances.map(({ values }) => values[0])).toEqual(near([0.768241, 0.200687, 0.028436, 0.002636], 1e-5));
});

test('units get the clustered sandwich of the scores', async () => {
  const { measures } = await analyse('logistic', workedTable({}, { unit: ['u'] }), options);
  expect(measures).toMatchObject(near({ 'x.se': 0.13704753, 'z.se': 0.08140557, 'threshold2.se': 0.8201545 }, 1e-5));
});

test('words are ordered by their meaning or by a list, and never by the alphabet', async () => {
  const agreed = await analyse('logistic', inWords(['很不满意', '不满意', '满意', '很满意']), options);
  expect(agreed.measures).toMatchObject(expected);
  const grades = inWords(['poor', 'fair', 'good', 'best']);
  await expect(analyse('logistic', grades, options)).rejects.toThrow(/from lowest to highest/);
  expect((await analyse('logistic', grades, { ...options, order: 'poor, fair, good, best' })).measures).toMatchObject(
    expected,
  );
});

test('a group that is wholly in the top class gets no test, and the others keep theirs', async () => {
  const top = column((i) => Number(columns.o[i] === 4 && i % 2 === 0));
  const { measures, warningText } = await analyse('logistic', workedTable({ top }), {
    ...options,
    inputs: ['x', 'top'],
  });
  expect(warningText).toMatch(/Quasi-complete separation: top/);
  expect([measures['top.p'], measures['x.p'] < 0.01]).toEqual([NaN, true]);
});

test.each([
  ['has one case', (i) => i === columns.o.indexOf(2)],
  ['lacks a middle class', (i) => i % 2 === 0 && columns.o[i] !== 2],
])('parallel lines are not tested if a group %s', async (_, isMember) => {
  const table = workedTable({ few: column((i) => Number(isMember(i))) });
  const { measures, readingText } = await analyse('logistic', table, { ...options, inputs: ['x', 'few'] });
  expect([measures.separated, measures.parallelP]).toEqual([0, undefined]);
  expect(readingText).toContain('parallel lines could not be tested');
});

test.each([
  [true, 'linear regression of the classes'],
  [false, 'linear probability model'],
])('Methods says that a panel’s tests come from a linear model (ordinal: %s)', async (ordinal, words) => {
  const year = column((i) => 2000 + columns.u.slice(0, i).filter((u) => u === columns.u[i]).length);
  const rising = {
    x: column((i) => columns.x[i] + 5 * year[i]),
    o: column((i) => year[i] - 2000 + (columns.o[i] % 2)),
  };
  const table = workedTable({ year, ...rising }, { unit: ['u'], time: ['year'] });
  const { methodsText } = await analyse('logistic', table, { ...options, ordinal });
  expect(methodsText).toContain(words);
});
