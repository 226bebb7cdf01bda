export const NORMAL_975 = 1.959963984540054;
const FIRST_QUANTILES = [12.7062, 4.30265, 3.18245, 2.77645];

/** The 97.5% point of Student's t to three decimals, by Fisher's expansion (Abramowitz and Stegun 26.7.5). */
export function student975(degrees: number): number {
  if (degrees < 1) return Infinity;
  if (degrees <= FIRST_QUANTILES.length) return FIRST_QUANTILES[Math.floor(degrees) - 1];
  const z = NORMAL_975;
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92_160,
  ];
  return terms.reduce((sum, term, index) => sum + term / degrees ** (index + 1), z);
}
