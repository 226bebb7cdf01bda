import { tTest } from '@main/core/statistics/group-tests';
import { standingOf, type Standing } from '@main/modelling/scoring/standing';
import { samplingError } from '@main/modelling/scoring/verdict';
import { mean } from '@shared/arrays/numbers';

/** A paired t test of a method against its rival, from each one's loss on the same held-out rows. */
export function testLosses(
  design: Parameters<typeof samplingError>[0],
  rows: Int32Array,
  own: Float64Array,
  rival: Float64Array,
): { standing: Standing; p: number } {
  const gains = rival.map((loss, i) => loss - own[i]);
  const gain = mean(gains);
  const error = samplingError(design, rows);
  const se = error.of((i) => gains[i] - gain);
  const { p, lower95: low, upper95: high } = tTest(gain, se, error.degrees, NaN);
  // Losses that are the same in every row leave no variance, and no evidence.
  return Number.isNaN(p) ? { standing: 'same', p: 1 } : { standing: standingOf({ gain, low, high }), p };
}
