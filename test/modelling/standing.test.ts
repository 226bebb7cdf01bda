import { gainWithin, standingOf } from '@main/modelling/scoring/standing';
import { expect, test } from 'vitest';

test.each([
  [3, 2, 0, 'better'],
  [-3, 2, 0, 'worse'],
  [2, 2, 0, 'same'],
  [3, Infinity, 0, 'same'],
  [3, 2, 3, 'same'],
  [-3, 2, 4, 'same'],
  [NaN, 2, 0, 'same'],
])('a gain of %d ± %d, where %d is negligible, is %s', (gain, margin, negligible, standing) => {
  expect(standingOf(gainWithin(gain, margin), negligible)).toBe(standing);
});
