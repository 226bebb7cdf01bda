import { pickRows, type Matrix } from '@main/core/algebra/matrix';
import { rowsOf, weightedSums } from '@main/core/algebra/rows';
import { totalVariance } from '@main/core/distance/rows';
import type { Layer } from '@main/core/network/architecture';
import { through } from '@main/core/network/layers';
import { kernelRidge } from '@main/core/radial/kernel-ridge';
import { ridgeWeights } from '@main/core/radial/output-weights';
import { responses, type RadialUnits } from '@main/core/radial/units';
import { between, createRandom } from '@main/core/random';
import { thinned } from '@shared/arrays/indices';
import type { OptionValues } from '@shared/procedures/declaration';
import { elmOptions } from '@shared/procedures/learners/elm/declaration';
import { gammasFor, numericCases } from './cases';
import { defaultsOf, type Learner } from './learner';
import { givenOr, tune, type TunedDetails } from './tuning';

const UNITS = [12, 25, 50, 100, 200, 400];
const PENALTIES = [100, 10, 1, 0.1, 0.01, 1e-3, 1e-4, 1e-6];
const COSTS = [0.1, 0.5, 2, 10, 50, 250, 1000, 10_000];
/** Each is divided by the root of the inputs' total variance. */
const WEIGHT_RANGES = [0.75, 1.5, 3, 6, 12];
const TRIAL_ROWS = { plain: 3000, kernel: 500 };
/** With more rows than `all`, only `some` of them carry a kernel unit. */
const KERNEL_UNITS = { all: 3000, some: 1500 };

type Settings = OptionValues<typeof elmOptions>;

/** The output layer for rows of weights whose constants come last. A softmax of `sharpness` times each gives classes. */
function outputLayer(rows: number[][], sharpness?: number): Layer {
  const scaled = rows.map((row) => row.map((weight) => weight * (sharpness ?? 1)));
  return {
    activation: sharpness === undefined ? 'purelin' : 'softmax',
    weights: scaled.map((row) => row.slice(0, -1)),
    biases: scaled.map((row) => row.at(-1)!),
  };
}

/** Random hidden weights, which are never trained, and output weights by ridge regression. */
export const elm: Learner<Settings, TunedDetails> = {
  defaults: defaultsOf(elmOptions),
  fit(set, settings, seed, monitor) {
    type Point = { units: number; weightRange: number };
    const spread = Math.sqrt(totalVariance(pickRows(set.x, set.train)));
    const hiddenLayer = ({ units, weightRange }: Point): Layer => {
      const random = createRandom(seed);
      const drawn = Array.from({ length: units }, () =>
        Array.from(
          { length: set.x.columns + 1 },
          (_, i) => between(random, -1, 1) * (i < set.x.columns ? weightRange : 1),
        ),
      );
      return { ...outputLayer(drawn), activation: settings.activation };
    };
    const solve = (hidden: Layer, rows: Int32Array, penalties: number[]): number[][][] =>
      ridgeWeights(numericCases(set, rows), (part) => through([hidden], part), penalties);
    const penalties = givenOr(settings.penalty, PENALTIES);
    const { chosen, calibration, outcome } = tune<Point, { penalty: number }>(
      set,
      {
        grid: {
          units: givenOr(settings.units, UNITS),
          weightRange: givenOr(
            settings.weightRange,
            WEIGHT_RANGES.map((range) => Number((range / spread).toPrecision(3))),
          ),
        },
        steps: penalties.map((penalty) => ({ penalty })),
        swarm: { settings, seed },
        givesScores: true,
        mostRows: TRIAL_ROWS.plain,
        outputs(point, rows, x) {
          const hidden = hiddenLayer(point);
          const answers = through([hidden], x);
          return solve(hidden, rows, penalties).map((weights) => weightedSums(answers, weights));
        },
      },
      monitor,
    );
    const hidden = hiddenLayer(chosen);
    const [weights] = solve(hidden, set.train, [chosen.penalty]);
    const layers = [hidden, outputLayer(weights, calibration.sharpness)];
    return { ...outcome, predictor: { kind: 'network', rule: 'elm', members: [{ share: 1, layers }] } };
  },
};

/** The kernel form: the output weights are (K + I/C)⁻¹·y. */
export const kernelElm: Learner<Settings, TunedDetails> = {
  defaults: { ...elm.defaults, kernel: 'rbf' },
  fit(set, settings, seed, monitor) {
    type Point = { cost: number; gamma: number };
    const solve = ({ cost, gamma }: Point, rows: Int32Array): RadialUnits & { weights: number[][] } => {
      const isReduced = rows.length > KERNEL_UNITS.all;
      const centres = rowsOf(set.x, isReduced ? thinned(rows, KERNEL_UNITS.some) : rows);
      const units: RadialUnits = { centres, widths: centres.map(() => [(2 * gamma) ** -0.5]), response: 'gaussian' };
      const cases = numericCases(set, rows);
      const design = (part: Matrix): Matrix => responses(units, part);
      const [weights] = isReduced ? ridgeWeights(cases, design, [1 / cost]) : kernelRidge(cases, gamma, [1 / cost]);
      return { ...units, weights };
    };
    const { chosen, calibration, outcome } = tune<Point>(
      set,
      {
        grid: { cost: givenOr(settings.cost, COSTS), gamma: givenOr(settings.gamma, gammasFor(set)) },
        swarm: { settings, seed },
        givesScores: true,
        mostRows: TRIAL_ROWS.kernel,
        outputs(point, rows, x) {
          const own = solve(point, rows);
          return [weightedSums(responses(own, x), own.weights)];
        },
      },
      monitor,
    );
    return { ...outcome, predictor: { kind: 'radial', learner: 'kelm', ...solve(chosen, set.train), ...calibration } };
  },
};
