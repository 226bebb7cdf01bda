import { present, sequence, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Explained } from './methods/method';

const totalsOf = (parts: Float64Array[]): Float64Array =>
  sequence(parts[0].length, (t) => sum(parts.map((part) => part[t])));

function rescale(parts: Float64Array[], whole: number): Float64Array[] {
  const totals = totalsOf(parts);
  return parts.map((part) =>
    part.map((value, t) => (totals[t] === 0 ? whole / parts.length : (whole * value) / totals[t])),
  );
}

/** Each part over its period's total. Parts that were percentages stay percentages. */
export function toShares(parts: Float64Array[]): { shares: Float64Array[]; whole: number } {
  const totals = present(totalsOf(parts));
  if (totals.includes(0) || parts.some((part) => part.some((value) => value < 0)))
    throw new UserError('forecast.notShares');
  const whole = totals.every((total) => Math.abs(total - 100) < 2) ? 100 : 1;
  return { shares: rescale(parts, whole), whole };
}

/**
 * Forecasts that sum to the whole. `inLogs` forecasts the shares' logarithms, on which a falling share slows as it
 * nears zero.
 */
export function forecastShares(
  shares: Float64Array[],
  whole: number,
  inLogs: boolean,
  forecast: (histories: Float64Array[]) => Explained[],
): Explained[] {
  const results = forecast(inLogs ? shares.map((share) => share.map((value) => Math.log(value / whole))) : shares);
  const restore = (part: 'points' | 'fitted'): Float64Array[] =>
    rescale(
      results.map((result) => result[part].map((value) => (inLogs ? Math.exp(value) : Math.max(0, value)))),
      whole,
    );
  const [points, fitted] = [restore('points'), restore('fitted')];
  return results.map((result, i) => ({ ...result, points: points[i], fitted: fitted[i] }));
}
