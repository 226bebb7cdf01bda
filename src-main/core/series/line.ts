import { meanOf } from '../statistics/cases';

/** The least-squares line, which is flat if x does not vary. */
export function fitLine(
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  weights?: Float64Array,
): { intercept: number; slope: number } {
  const [xMean, yMean] = [x, y].map((values) => meanOf({ values, weights }));
  let xx = 0;
  let xy = 0;
  for (let i = 0; i < x.length; i++) {
    const weight = weights ? weights[i] : 1;
    xx += weight * (x[i] - xMean) ** 2;
    xy += weight * (x[i] - xMean) * (y[i] - yMean);
  }
  const slope = xx > 0 ? xy / xx : 0;
  return { intercept: yMean - slope * xMean, slope };
}
