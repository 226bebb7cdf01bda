// MacKinnon's published approximations for the Dickey-Fuller t: p values from 1994, and critical values from 2010.
import { normalUpper } from '../statistics/distributions';
import type { Deterministic } from './unit-roots';

interface Surface {
  /** Below `bend` the first polynomial gives the normal deviate, and above it the second. They hold within `range`. */
  bend: number;
  range: [number, number];
  deviates: [number[], number[]];
  /** At 1%, 5% and 10%, as polynomials in 1/n. */
  critical: number[][];
}

// prettier-ignore
const SURFACES: Record<Deterministic, Surface[]> = {
  none: [
    { bend: -1.04, range: [-19.04, Infinity], deviates: [[0.6344, 1.2378, 0.032496], [0.4797, 0.93557, -0.06999, 0.033066]],
      critical: [[-2.56574, -2.2358, -3.627], [-1.941, -0.2686, -3.365, 31.223], [-1.61682, 0.2656, -2.714, 25.364]] },
  ],
  // For one series, and then for the residuals of a regression among two to six.
  constant: [
    { bend: -1.61, range: [-18.83, 2.74], deviates: [[2.1659, 1.4412, 0.038269], [1.7339, 0.93202, -0.12745, -0.010368]],
      critical: [[-3.43035, -6.5393, -16.786, -79.433], [-2.86154, -2.8903, -4.234, -40.04], [-2.56677, -1.5384, -2.809]] },
    { bend: -2.62, range: [-18.86, 0.92], deviates: [[2.92, 1.5012, 0.039796], [2.1945, 0.64695, -0.29198, -0.042377]],
      critical: [[-3.89644, -10.9519, -33.527], [-3.33613, -6.1101, -6.823], [-3.04445, -4.2412, -2.72]] },
    { bend: -3.13, range: [-23.48, 0.55], deviates: [[3.4699, 1.4856, 0.03164], [2.5893, 0.45168, -0.36529, -0.050074]],
      critical: [[-4.29374, -14.4354, -33.195, 47.433], [-3.74066, -8.5632, -10.852, 27.982], [-3.45218, -6.2143, -3.718]] },
    { bend: -3.47, range: [-28.07, 0.61], deviates: [[3.9673, 1.4777, 0.026315], [3.0387, 0.45452, -0.33666, -0.041921]],
      critical: [[-4.64332, -18.1031, -37.972], [-4.096, -11.2349, -11.175], [-3.8102, -8.3931, -4.137]] },
    { bend: -3.78, range: [-25.96, 0.79], deviates: [[4.5509, 1.5338, 0.029545], [3.5049, 0.52098, -0.29158, -0.033468]],
      critical: [[-4.95756, -21.8883, -45.142], [-4.41519, -14.0405, -12.575], [-4.13157, -10.7417, -3.784]] },
    { bend: -3.93, range: [-23.27, 1], deviates: [[5.1399, 1.6036, 0.034445], [3.9489, 0.58933, -0.25359, -0.02721]],
      critical: [[-5.24568, -25.6688, -57.737, 88.639], [-4.70693, -16.9178, -17.492, 60.007], [-4.42501, -13.1875, -5.104, 27.877]] },
  ],
  trend: [
    { bend: -2.89, range: [-16.18, 0.7], deviates: [[3.2512, 1.6047, 0.049588], [2.5261, 0.61654, -0.37956, -0.060285]],
      critical: [[-3.95877, -9.0531, -28.428, -134.155], [-3.41049, -4.3904, -9.036, -45.374], [-3.12705, -2.5856, -3.925, -22.38]] },
  ],
};

export const MOST_COINTEGRATED = SURFACES.constant.length;

const valueAt = (polynomial: number[], x: number): number => polynomial.reduceRight((total, own) => total * x + own, 0);

export interface Significance {
  p: number;
  critical: number[];
  /** At 5%, by the critical value, since the p value holds only for long series. */
  rejects: boolean;
}

export function significanceOf(statistic: number, terms: Deterministic, count: number, seriesCount = 1): Significance {
  const { bend, range, deviates, critical: surfaces } = SURFACES[terms][seriesCount - 1];
  const within = Math.max(range[0], Math.min(range[1], statistic));
  const critical = surfaces.map((polynomial) => valueAt(polynomial, 1 / count));
  return {
    p: normalUpper(-valueAt(deviates[Number(within > bend)], within)),
    critical,
    rejects: statistic < critical[1],
  };
}
