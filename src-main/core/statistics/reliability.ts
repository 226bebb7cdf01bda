// The internal consistency of a scale, from its items' covariances.
import { sum } from '@shared/arrays/numbers';

export type ItemFigures = Record<'sd' | 'itemTotal' | 'alphaIfDeleted', number>;

export interface Consistency {
  alpha: number;
  standardisedAlpha: number;
  items: ItemFigures[];
}

const alphaOf = (count: number, ofItems: number, ofTotal: number): number =>
  count > 1 && ofTotal > 1e-12 * ofItems ? (count / (count - 1)) * (1 - ofItems / ofTotal) : NaN;

/** Cronbach's α. An item's correlation with the total is with the sum of the other items. */
export function consistencyOf(covariances: number[][]): Consistency {
  const variances = covariances.map((line, at) => line[at]);
  const [count, ofItems, ofTotal] = [variances.length, sum(variances), sum(covariances.map(sum))];
  const correlations = covariances.flatMap((line, i) =>
    line.map((value, j) => value / Math.sqrt(variances[i] * variances[j])),
  );
  return {
    alpha: alphaOf(count, ofItems, ofTotal),
    standardisedAlpha: alphaOf(count, count, sum(correlations)),
    items: variances.map((own, at) => {
      const shared = sum(covariances[at]) - own;
      const ofRest = ofTotal - own - 2 * shared;
      return {
        sd: Math.sqrt(own),
        itemTotal: shared / Math.sqrt(own * ofRest),
        alphaIfDeleted: alphaOf(count - 1, ofItems - own, ofRest),
      };
    }),
  };
}
