import { student975 } from '@main/core/statistics/distributions';
import { summarise } from '@main/core/statistics/summary';
import { gainWithin, standingOf, type Standing } from '@main/modelling/scoring/standing';
import { mean } from '@shared/arrays/numbers';

const NEGLIGIBLE = 0.01;
/** A method with this many times its rival's error is called worse without waiting for proof. */
const PLAINLY_WORSE = 1.5;

export const TONES = { better: 'good', same: 'warning', worse: 'bad' } as const;

/** A paired t test on losses. `overlap` is how many neighbouring losses are worth one independent one. */
export function compareLosses(own: ArrayLike<number>, rival: ArrayLike<number>, overlap = 1): Standing {
  const { n, mean: gain, sd } = summarise(Array.from(own, (loss, i) => rival[i] - loss));
  if (n < 2) return 'same';
  const negligible = NEGLIGIBLE * mean(rival) + 1e-9;
  if (!(mean(own) < PLAINLY_WORSE * mean(rival))) return Math.abs(gain) <= negligible ? 'same' : 'worse';
  const independent = Math.max(2, n / overlap);
  return standingOf(gainWithin(gain, (student975(independent - 1) * sd) / Math.sqrt(independent)), negligible);
}
