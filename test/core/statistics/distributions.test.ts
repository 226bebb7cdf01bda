import * as distributions from '@main/core/statistics/distributions';
import { expect, test } from 'vitest';

// R 4.5.3: pnorm, pchisq, pf and pt with lower.tail = FALSE; qnorm; qt.
test.each([
  ['normalUpper', [1.5], 0.06680720126885807],
  ['normalUpper', [30], 4.906713927148187e-198],
  ['normalQuantile', [1e-20], -9.262340089798405],
  ['chiSquareUpper', [900, 7], 4.801227624336679e-190],
  ['chiSquareUpper', [2, 5], 0.8491450360846097],
  ['fisherUpper', [400, 3, 96], 4.207911117078332e-54],
  ['fisherUpper', [1.1, 40, 99959], 0.3060755569313291],
  ['studentTwoSided', [-45, 30.5], 1.874377773780719e-29],
  ['studentQuantile', [0.975, 3.3], 3.024874461840807],
])('%s(%j) agrees with R', (name, args, expected) => {
  expect({ ...distributions }[name](...args) / expected).toBeCloseTo(1, 11);
});

test('false discovery rates agree with p.adjust', () => {
  const adjusted = distributions.falseDiscoveryRates([0.01, NaN, 0.04, 0.03, 0.5]);
  expect(adjusted.map((p) => p.toFixed(6))).toEqual(['0.040000', 'NaN', '0.053333', '0.053333', '0.500000']);
});
