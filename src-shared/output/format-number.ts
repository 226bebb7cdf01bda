/** A `mixed` column lists unlike statistics, so each has the decimals that suit it. */
export const NUMBER_FORMATS = ['number', 'integer', 'percent', 'p', 'score', 'mixed'] as const;
export type NumberFormat = (typeof NUMBER_FORMATS)[number];

const NO_VALUE = '—';
const SIGNIFICANT_DIGITS = 4;
const MOST_DECIMALS = 6;
/** Below this, a number would show as zero even with the most decimals. */
const SMALLEST_FIXED = 10 ** -MOST_DECIMALS;
/** Beside the largest number of its column, one this small is what rounding left of a zero. */
const NOISE = 1e-12;
const LARGEST_SHARE = 9.99;

const formatters = new Map<number, Intl.NumberFormat>();

/** English and Chinese write numbers alike. Four digits stay ungrouped, so a year is never 2,019. */
export function formatFixed(value: number, decimals: number): string {
  let formatter = formatters.get(decimals);
  if (!formatter) {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    formatter = new Intl.NumberFormat('en', { ...digits, useGrouping: 'min2', signDisplay: 'negative' });
    formatters.set(decimals, formatter);
  }
  return formatter.format(value);
}

const decimalsFor = (size: number, digits: number): number => Math.max(0, digits - 1 - Math.floor(Math.log10(size)));

/**
 * About four significant digits, never dropping whole ones. A `percent` value is a share: 0.5 shows as 50.0%.
 * A `score` lies within about ±1 and has four decimals, so that its column lines up. Counts and p values ignore `decimals`.
 */
export function formatNumber(value: number | null, format: NumberFormat = 'number', decimals?: number): string {
  if (value === null || !Number.isFinite(value)) return NO_VALUE;
  const size = Math.abs(value);
  if (format === 'percent' && size > LARGEST_SHARE) return value > 0 ? '>999%' : '<-999%';
  if (format === 'percent') return `${formatFixed(value * 100, decimals ?? 1)}%`;
  if (format === 'p') return value < 0.001 ? '<0.001' : formatFixed(value, 3);
  if (format === 'score') return formatFixed(value, decimals ?? 4);
  if (size >= 1e15) return value.toExponential(2);
  if (format === 'integer' || (Number.isInteger(value) && (format === 'mixed' || decimals === undefined)))
    return formatFixed(value, 0);
  if (decimals !== undefined) return formatFixed(value, decimals);
  return size < 1e-4 ? value.toExponential(2) : formatFixed(value, decimalsFor(size, SIGNIFICANT_DIGITS));
}

const largestOf = (sizes: number[]): number => sizes.reduce((most, size) => Math.max(most, size), 0);

/** Enough for four digits of the largest and two of the smallest, and `least` anyway, or as few as show them all exactly. */
export function commonDecimals(values: number[], least = 0): number {
  const sizes = values.filter(Number.isFinite).map(Math.abs);
  const largest = largestOf(sizes);
  const smallest = sizes.reduce((low, size) => (size >= SMALLEST_FIXED ? Math.min(low, size) : low), largest);
  const isExact = (places: number): boolean =>
    sizes.every((size) => Math.abs(size - Number(size.toFixed(places))) <= size * NOISE);
  const wanted = Math.max(least, decimalsFor(largest, SIGNIFICANT_DIGITS), decimalsFor(smallest, 2));
  let decimals = Math.min(MOST_DECIMALS, wanted);
  while (decimals > 0 && isExact(decimals - 1)) decimals--;
  return decimals;
}

/** Writes a column's numbers with one number of decimals. Whole numbers, such as counts or years, take none even if the user has `chosen` some. */
export function columnFormatter(values: number[], chosen?: number): (value: number | null) => string {
  const sizes = values.filter(Number.isFinite).map(Math.abs);
  if (sizes.every(Number.isInteger)) return (value) => formatNumber(value);
  if (chosen !== undefined) return (value) => formatNumber(value, 'number', chosen);
  const [largest, decimals] = [largestOf(sizes), commonDecimals(sizes)];
  const isTiny = (size: number): boolean => size < SMALLEST_FIXED && size > largest * NOISE;
  return (value) => formatNumber(value, 'number', value !== null && isTiny(Math.abs(value)) ? undefined : decimals);
}

/** A setting is quoted as it would be typed: 0.05, not 0.05000. */
export const settingText = (value: number): string => String(Number(value.toPrecision(6)));

/** Such as "p = 0.013" or "p < 0.001". */
export const pText = (p: number): string => (p < 0.001 ? 'p < 0.001' : `p = ${formatNumber(p, 'p')}`);

export const percentText = (share: number): string => formatNumber(share, 'percent');
