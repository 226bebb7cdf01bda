import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../../support';

const column = (length, valueAt) => Array.from({ length }, (_, i) => valueAt(i));
const scattered = (length) =>
  tableWith({ a: column(length, Math.sin), b: column(length, (i) => Math.cos(3 * i)), c: column(length, Math.sqrt) });
const variables = ['a', 'b', 'c'];

// R 4.2.2: i = 0:59; tail(hclust(dist(scale(cbind(sin(i), cos(3 * i), sqrt(i)))), linkage)$height, 3)
test.each([
  ['complete', [4.1904847925, 4.27423269964, 4.71110053622]],
  ['single', [1.07788254267, 1.1032306677, 1.43653989001]],
])('%s linkage joins at R’s heights', async (linkage, heights) => {
  const { block } = await analyse('hierarchical', scattered(60), { variables, linkage });
  expect(
    block('schedule')
      .rows.slice(-3)
      .map((row) => row[3]),
  ).toEqual(near(heights));
});

test('Ward’s schedule gives the sum of squares of the cut, and a large tree shows its top', async () => {
  const { block, measures } = await analyse('hierarchical', scattered(200), { variables, clusters: 4 });
  expect(block('schedule').rows.at(-4)[4]).toBeCloseTo(measures.inertia, 8);
  const { names } = block('dendrogram').y;
  expect([names.length, names.reduce((total, name) => total + (name.values?.count ?? 1), 0)]).toEqual([50, 200]);
});

test('plain groups are found unasked, and a row with no values gets no cluster', async () => {
  const a = [...column(30, (i) => 10 * (i % 3) + i / 30), NaN];
  const { saved } = await analyse('hierarchical', tableWith({ a }), { variables: ['a'] });
  expect(saved('cluster')).toEqual([...column(30, (i) => 1 + (i % 3)), NaN]);
});

test('too many cases are refused', async () => {
  await expect(analyse('hierarchical', scattered(5001), { variables })).rejects.toThrow(/at most 5000 cases/);
});
