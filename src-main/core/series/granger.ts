import { dot, indexOfLeast, sequence } from '@shared/arrays/numbers';
import { regress, type JointTest } from '../statistics/covariance';

const lagsOf = (values: Float64Array, count: number, start: number): Float64Array[] =>
  Array.from({ length: count }, (_, lag) => values.subarray(start - lag - 1, values.length - lag - 1));

function onBothPasts(
  effect: Float64Array,
  cause: Float64Array,
  lags: number,
  start = lags,
): ReturnType<typeof regress> {
  const columns = [...lagsOf(effect, lags, start), ...lagsOf(cause, lags, start)];
  return regress(effect.subarray(start), columns, { errors: 'classical' });
}

/**
 * The F test that the cause's first lags add nothing to the effect's own. Toda and Yamamoto's `extra` lags are fitted
 * and not tested, which keeps the test valid for series with that many unit roots.
 */
export function granger(effect: Float64Array, cause: Float64Array, lags: number, extra = 0): JointTest {
  const all = lags + extra;
  const untested = { f: NaN, df1: lags, df2: NaN, p: NaN };
  if (effect.length - 3 * all - 1 < 1) return untested;
  const { joint, fit } = onBothPasts(effect, cause, all);
  const isDegenerate = fit.kept.length < 2 * all || fit.residualSquares <= 1e-20 * fit.totalSquares;
  return isDegenerate ? untested : joint(Array.from({ length: lags }, (_, lag) => all + lag));
}

const mostGrangerLags = (count: number): number => Math.max(1, Math.min(8, Math.floor(count / 10)));

/** The order of the two series' vector autoregression with the least AIC. */
export function chooseGrangerLags(first: Float64Array, second: Float64Array): number {
  const most = mostGrangerLags(first.length);
  const criteria = sequence(most, (less) => {
    const [a, b] = [onBothPasts(first, second, less + 1, most), onBothPasts(second, first, less + 1, most)].map(
      ({ fit }) => fit.residuals,
    );
    return a.length * Math.log(dot(a, a) * dot(b, b) - dot(a, b) ** 2) + 8 * (less + 1);
  });
  return 1 + indexOfLeast(criteria);
}
