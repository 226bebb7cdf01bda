export type Standing = 'better' | 'same' | 'worse';

/** How much a model gains on its rival, with the limits of that figure. */
interface Gain {
  gain: number;
  low: number;
  high: number;
}

export const gainWithin = (gain: number, margin: number): Gain => ({ gain, low: gain - margin, high: gain + margin });

/** The rule behind every verdict: a difference counts if it is more than `negligible` and its limits exclude zero. */
export function standingOf({ gain, low, high }: Gain, negligible = 0): Standing {
  if (!(Math.abs(gain) > negligible)) return 'same';
  return low > 0 ? 'better' : high < 0 ? 'worse' : 'same';
}
