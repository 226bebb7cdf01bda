const RATIOS = 3;
const DIGITS = 1e4;

/**
 * A number for each run of four values, from its growth rates, so that a series is known again in another unit or
 * over other years. Runs that are flat, or grow at one rate, could belong to any series and are left out.
 */
export function fingerprintsOf(values: ArrayLike<number>): number[] {
  const ratios = Array.from({ length: values.length - 1 }, (_, t) => Math.round((DIGITS * values[t + 1]) / values[t]));
  return ratios.slice(RATIOS - 1).flatMap((_, t) => {
    const run = ratios.slice(t, t + RATIOS);
    return run.every((ratio) => ratio === run[0])
      ? []
      : run.reduce((hash, ratio) => Math.imul(hash ^ ratio, 0x01000193), 1);
  });
}
