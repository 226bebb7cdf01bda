import { expect, test } from 'vitest';
import { range, readAnalysis } from '../support';

test('S, its variance and Sen’s slope are those worked out by hand, across a gap', async () => {
  const { measures } = await readAnalysis(
    'trend',
    { year: [2000, 2001, 2003, 2004, 2005], y: [1, 3, 3, 2, 9] },
    { variables: ['y'], time: ['year'] },
  );
  // The slopes are −1, −1/3, 0, 1/4, 2/3, 3/2, 8/5, 2, 3 and 7.
  expect(measures).toMatchObject({
    s: 5,
    variance: expect.closeTo((300 - 18) / 18),
    slope: expect.closeTo((2 / 3 + 1.5) / 2),
  });
});

test('steady growth is a trend, however smoothly it bends', async () => {
  const { byId } = await readAnalysis('trend', { y: range(12, (t) => 1.15 ** t) }, { variables: ['y'] });
  expect(byId.trend.rows[0].at(-1).key).toBe('trend.up');
});

test('the curves cross where the level steps up', async () => {
  const y = range(40, (t) => Math.sin(t * t) + (t >= 20 ? 1.2 : 0));
  const { byId } = await readAnalysis('trend', { y }, { variables: ['y'] });
  const gaps = byId['sequential-table:1'].rows.map(([, forward, backward]) => Math.sign(forward - backward));
  expect(Math.abs(gaps.findIndex((side, t) => t > 10 && side !== gaps[10]) - 20)).toBeLessThanOrEqual(3);
});
