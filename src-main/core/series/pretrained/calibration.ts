import { mean } from '@shared/arrays/numbers';
import { normalQuantile } from '../../statistics/distributions';
import { SD_PER_MEAN_ERROR, trustIn } from '../intervals';
import { MEDIAN } from './design';
import type { Quantiles } from './forecaster';

/** The mean miss, as a share of the distance to the 80% limit, when the limits are right. */
const EXPECTED = 1 / (SD_PER_MEAN_ERROR * normalQuantile(0.9));
/** One shock counts for no more than this. */
const LARGEST = 3;

/** The networks know how series like this one stray. Their limits are scaled towards how this one did in the backtest. */
export function calibrated(paths: Quantiles, trials: { paths: Quantiles; misses: Float64Array }[]): Quantiles {
  const shares = trials.flatMap(({ paths: then, misses }) =>
    Array.from(misses, (miss, step) => miss / (then[MEDIAN + (miss > 0 ? 1 : -1)][step] - then[MEDIAN][step]))
      .filter(Number.isFinite)
      .map((share) => Math.min(LARGEST, Math.abs(share))),
  );
  const factor = shares.length > 0 ? (mean(shares) / EXPECTED) ** trustIn(trials.length) : 1;
  return paths.map((path) => path.map((limit, step) => paths[MEDIAN][step] + factor * (limit - paths[MEDIAN][step])));
}
