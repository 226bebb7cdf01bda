import { binCounts, roundBins } from '@main/core/statistics/histogram';
import { Ordered } from '@main/core/statistics/order-statistics';
import { quantileOfSorted, sortedPresent, summarise } from '@main/core/statistics/summary';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

test('moments match Excel’s STDEV, SKEW and KURT', () => {
  const { skewness, kurtosis } = summarise([3, 4, 5, 2, 3, 4, 5, 6, 4, 7]);
  expect(skewness).toBeCloseTo(0.359_543, 6);
  expect(kurtosis).toBeCloseTo(-0.151_799_637, 8);
  expect(summarise([1345, 1301, 1368, 1322, 1310, 1370, 1318, 1350, 1303, 1299]).sd).toBeCloseTo(27.463_92, 5);
});

test('shape is unchanged by a huge scale or offset', () => {
  const values = [1, 2, 4, 8, 16];
  const { kurtosis, sd } = summarise(values);
  expect(summarise(values.map((value) => value * 1e200)).kurtosis).toBeCloseTo(kurtosis, 10);
  expect(summarise(values.map((value) => value + 1e12)).sd).toBeCloseTo(sd, 6);
});

test('quartiles skip missing values', () => {
  const sorted = sortedPresent(Float64Array.of(4, NaN, 1, 3, 2));
  expect([0.25, 0.5, 0.75].map((p) => quantileOfSorted(sorted, p))).toEqual([1.25, 2.5, 3.75]);
});

test('a histogram counts every value once, in a modest number of bins', async () => {
  const values = fc.array(fc.double({ min: -1e9, max: 1e9, noNaN: true }), { minLength: 1 });
  await fc.assert(
    fc.property(values, (sample) => {
      const counts = binCounts(sample, roundBins(Math.min(...sample), Math.max(...sample), 20));
      expect(counts.reduce((a, b) => a + b)).toBe(sample.length);
      expect(counts.length).toBeLessThan(40);
    }),
  );
});

test('a whisker never ends inside its box', () => {
  const { box, below } = new Ordered({ values: Float64Array.of(0, 100, 100, 100, 100, 100) }).box();
  expect([box, [...below]]).toEqual([[75, 75, 100, 100, 100], [0]]);
});
