import { fisherExact } from '@main/core/statistics/exact-tables';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../support';

// Expected values are from R: fisher.test, cor.test, and counts over every arrangement where there are ties.
const measured = async (procedure, columns, options) =>
  (await analyse(procedure, tableWith(columns), options)).measures;
const rowsOf = (text) => text.split(';').map((line) => line.trim().split(' ').map(Number));

test('rank tests of a few cases are exact, with ties too', async () => {
  const x = [2.1, 3.4, 1.9, 5.6, 4.4, 3.8, 9.1, 2.7, 3.3, 4.1, 6.2, 3.4, 2.2, 7.5];
  const g = [1, 1, 1, 2, 2, 2, 2, 1, 2, 2, 2, 1, 2, 2];
  const options = { variables: ['x'], group: ['g'], test: 'mann-whitney' };
  expect((await measured('compare-groups', { x, g }, options)).p).toBeCloseTo(0.016983016983, 10);
  const spearman = async (a, b) =>
    (await measured('correlate', { a, b }, { variables: ['a', 'b'], method: 'spearman' })).p;
  expect(await spearman([11, 12, 13, 14, 15, 16, 17, 18, 19], [2, 1, 4, 3, 7, 9, 5, 8, 6])).toBeCloseTo(
    0.0254905202822,
    10,
  );
  expect(await spearman([1, 1, 2, 3, 3, 4], [2, 1, 2, 5, 4, 4])).toBeCloseTo(0.0777777777778, 10);
});

test('the default rank test agrees with Brunner and Munzel’s formula', async () => {
  const x = [1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 2, 4, 1, 1, 3, 3, 4, 3, 1, 2, 3, 1, 1, 5, 4];
  const found = await measured(
    'compare-groups',
    { x, g: x.map((_, row) => Number(row > 13)) },
    { variables: ['x'], group: ['g'] },
  );
  expect(found).toMatchObject(near({ robustP: 0.00578620866615, p: Math.max(found.robustP, found.classicalP) }));
});

test('three cases above three others prove nothing', async () => {
  const found = await measured(
    'roc',
    { x: [1, 2, 4, 7, 8, 9.5], g: [0, 0, 0, 1, 1, 1] },
    { variables: ['x'], target: ['g'] },
  );
  expect(found).toMatchObject(near({ auc: 1, p: 0.1 }));
  expect(found.lower95).toBeLessThan(0.6);
});

test('Fisher’s test lists small tables and samples large ones', () => {
  expect(fisherExact(rowsOf('3 1 0; 1 4 2; 0 1 5'))).toEqual(near({ p: 0.0246777732072 }));
  expect(fisherExact(rowsOf('2000 3050; 2100 2950'))).toEqual(near({ p: 0.0448514065608 }));
  const large = fisherExact(rowsOf('9 2 1 3; 1 8 2 3; 3 1 7 2; 2 3 4 6; 4 3 2 1'));
  expect(large).toEqual(near({ p: 0.010641548496, draws: 9999 }, 0.003));
});

test('rounding noise is not variance', async () => {
  const before = [10.1, 20.2, 30.3, 40.4, 50.7];
  const after = [10.4, 20.5, 30.6, 40.7, 51];
  const paired = await analyse('compare-groups', tableWith({ before, after }), {
    variables: ['before', 'after'],
    test: 'paired',
  });
  expect(paired.measures.t).toBeNaN();
  expect(paired.readingText).toContain('t could not be computed');
  const table = tableWith({ before, flat: [0.3, 0.3, 0.1 + 0.2, 0.1 + 0.2, 0.1 + 0.2], g: [0, 0, 1, 1, 1] });
  await expect(analyse('compare-groups', table, { variables: ['flat'], group: ['g'] })).rejects.toThrow('Constant');
  await expect(analyse('correlate', table, { variables: ['flat', 'before'] })).rejects.toThrow('both vary');
  expect((await analyse('describe', table, { variables: ['flat'] })).measures.sd).toBe(0);
});

test.each([
  ['describe', { variables: ['x'], by: ['city'] }, 'summary'],
  ['normality', { variables: ['x'], by: ['city'] }, 'normality'],
  ['compare-groups', { variables: ['x'], group: ['city'] }, 'groups'],
  ['crosstabs', { variables: ['kind'], group: ['city'] }, 'crosstab:kind'],
])('%s takes hundreds of groups', async (procedure, options, id) => {
  const x = Array.from({ length: 1200 }, (_, row) => Math.sin(row * row));
  const table = tableWith({ x, kind: x.map(Math.round), city: x.map((_, row) => `city ${row % 300}`) });
  expect((await analyse(procedure, table, options)).block(id).rows.length).toBeGreaterThanOrEqual(300);
});
