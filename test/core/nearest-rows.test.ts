import { fromRows } from '@main/core/algebra/rows';
import { eachNearest } from '@main/core/distance/nearest-rows';
import { createRandom, normal } from '@main/core/random';
import { expect, test } from 'vitest';

test.each([
  ['normal values', (random) => normal(random)],
  ['many ties', (random) => Math.round(normal(random))],
  ['values far from zero', (random) => 1e9 + normal(random)],
  ['tight groups far apart', (random) => 1e6 * Math.round(random()) + 1e-3 * normal(random)],
  ['rare, huge values', (random) => normal(random) * (random() < 0.002 ? 1e30 : 1)],
])('the nearest rows of %s are those of a full sort', (_name, draw) => {
  const random = createRandom(5);
  const [points, asked] = [1100, 60].map((length) => Array.from({ length }, () => [0, 1, 2].map(() => draw(random))));
  const found = [];
  eachNearest(fromRows(points), fromRows(asked), 7, (row, { places }) => (found[row] = [...places]));
  const sorted = asked.map((own) => {
    const squares = points.map((point) => point.reduce((total, value, at) => total + (value - own[at]) ** 2, 0));
    return [...squares.keys()].sort((a, b) => squares[a] - squares[b]).slice(0, 7);
  });
  expect(found).toEqual(sorted);
});
