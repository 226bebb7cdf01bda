import { dot, sum } from '@shared/arrays/numbers';
import { standardOf, unscaled, withDesign, type Standard } from './design';
import { symmetricEigen } from './eigen';

const NEGLIGIBLE_VARIANCE = 1e-12;
/** Up to this many columns are decomposed directly even if the rows are fewer. */
const ALWAYS_DIRECT = 200;
/** The largest side of a matrix to decompose: the number of rows or of columns, whichever is smaller. */
export const LARGEST_DECOMPOSITION = 1000;

interface Component {
  variance: number;
  /** Of length 1, with its largest entry positive. */
  direction: number[];
}

export interface Spectrum {
  standard: Standard;
  /** Largest first. */
  components: Component[];
  /** The covariance matrix and its directions with no variance, unless the work was done on the rows. */
  matrix?: Float64Array[];
  empty: Component[];
}

function unitDirection(vector: ArrayLike<number>): number[] {
  const values = Array.from(vector);
  const largest = values.reduce((best, value) => (Math.abs(value) > Math.abs(best) ? value : best));
  const factor = Math.sign(largest) / Math.sqrt(dot(values, values));
  return values.map((value) => value * factor);
}

/** The components of the covariances or the correlations. With many more columns than rows it works on the rows. */
export function principalComponents(
  columns: Float64Array[],
  of: 'covariances' | 'correlations',
  weights?: Float64Array,
): Spectrum {
  const rowCount = columns[0].length;
  const own = standardOf(columns, weights);
  const degrees = (weights ? sum(weights) : rowCount) - 1;
  const standard = of === 'correlations' ? own : { ...own, scales: columns.map(() => 1) };
  const covariances = (gram: Float64Array[]): Float64Array[] =>
    gram.slice(0, -1).map((line) => line.slice(0, -1).map((total) => total / (degrees > 0 ? degrees : 1)));
  if (columns.length <= Math.max(rowCount, ALWAYS_DIRECT)) {
    const matrix = covariances(withDesign(columns, (design) => design.gram(weights), standard));
    const all = symmetricEigen(matrix).map(({ value, vector }) => ({
      variance: value,
      direction: unitDirection(vector),
    }));
    const components = all.filter(({ variance }) => variance > NEGLIGIBLE_VARIANCE * all[0].variance);
    return {
      standard,
      components,
      matrix,
      empty: all.slice(components.length).map(({ direction }) => ({ variance: 0, direction })),
    };
  }
  const rows = Array.from({ length: rowCount }, () => new Float64Array(columns.length));
  columns.forEach((column, index) => {
    for (let row = 0; row < rowCount; row++)
      rows[row][index] =
        (Math.sqrt(weights?.[row] ?? 1) * (column[row] - standard.centres[index])) / standard.scales[index];
  });
  const components = withDesign(
    rows,
    (design) => {
      const pairs = symmetricEigen(covariances(design.gram())).filter(
        ({ value }, _, [first]) => value > NEGLIGIBLE_VARIANCE * first.value,
      );
      const directions = design.combine(pairs.map(({ vector }) => vector));
      return pairs.map(({ value }, index) => ({ variance: value, direction: unitDirection(directions[index]) }));
    },
    unscaled(rowCount),
  );
  return { standard, components, empty: [] };
}

/** How many of the variances, largest first, it takes to reach a share of their total. */
export function countForShare(variances: number[], share: number): number {
  const total = sum(variances);
  let explained = 0;
  return variances.findIndex((variance) => (explained += variance) >= share * total * (1 - 1e-12)) + 1;
}
