import { columnOf, columnsOf, zeros, type Matrix } from '../algebra/matrix';
import { fromRows, weightedSums } from '../algebra/rows';
import { assignToCentres } from '../clustering/centre-search';
import { quickCentres } from '../clustering/kmeans';
import { columnVariances } from '../distance/rows';
import type { Cases } from '../network/case-blocks';
import { ridgeWeights } from '../radial/output-weights';
import { axisSpreads } from '../radial/units';
import { firingShares, sugenoOutputs, type FuzzySet, type Premises, type SugenoSystem } from './sugeno';

/** In standard deviations of the inputs. */
const STEP = { first: 0.1, growth: 1.2, shrinkage: 0.5 };
/** Neighbouring Gaussians this many widths apart cross at one half. */
const HALF_CROSSING = 2 * Math.sqrt(2 * Math.LN2);

/** `count` evenly spaced sets on each input, and a rule for every combination. */
export function gridPremises(x: Matrix, count: number): Premises {
  const sets = columnsOf(x).map((column) => {
    const sorted = column.toSorted();
    const gap = (sorted[x.rows - 1] - sorted[0]) / (count - 1) || 1;
    return Array.from({ length: count }, (_, set) => ({ centre: sorted[0] + set * gap, width: gap / HALF_CROSSING }));
  });
  const rules = sets.reduce<number[][]>(
    (earlier, own) => earlier.flatMap((rule) => own.map((_, set) => [...rule, set])),
    [[]],
  );
  return { sets, rules };
}

/** A rule for each k-means cluster of the inputs. Widths grow with their number, or else one rule would always take all. */
export function clusterPremises(x: Matrix, count: number, seed: number): Premises {
  const centres = quickCentres(x, count, seed);
  const spreads = axisSpreads(x, centres, assignToCentres(x, centres).clusters, x.rows);
  const widening = x.columns ** 0.25;
  return {
    sets: centres[0].map((_, input) =>
      centres.map((centre, rule) => ({ centre: centre[input], width: widening * spreads[rule][input] })),
    ),
    rules: centres.map((centre, rule) => centre.map(() => rule)),
  };
}

/** The forward pass: least squares, with the penalty on each rule's departure from one linear model of all the rows. */
function withConsequents(
  premises: Premises,
  { x, y, weights }: Cases,
  linear: number[][],
  penalty: number,
): SugenoSystem {
  const size = x.columns + 1;
  const design = (part: Matrix): Matrix => {
    const out = zeros(part.rows, premises.rules.length * size);
    columnsOf(firingShares(premises, part)).forEach((share, rule) => {
      const own = out.values.subarray(rule * size * part.rows);
      for (let start = 0; start < part.values.length; start += part.rows) {
        for (let row = 0; row < part.rows; row++) own[start + row] = share[row] * part.values[start + row];
      }
      own.set(share, part.values.length);
    });
    return out;
  };
  const straight = weightedSums(x, linear).values;
  const rest = { ...y, values: y.values.map((value, at) => value - straight[at]) };
  const [solved] = ridgeWeights({ x, y: rest, weights }, design, [penalty]);
  const consequents = premises.rules.map((_, rule) =>
    solved.map((own, output) =>
      linear[output].map((weight, i) => weight + own[rule * size + i] + (i === x.columns ? own.at(-1)! : 0)),
    ),
  );
  return { sets: premises.sets, rules: premises.rules, consequents };
}

/** The mean squared error, and its derivatives by each set's centre and by the logarithm of its width. */
export function premiseSlopes(system: SugenoSystem, { x, y, weights }: Cases): { error: number; slopes: FuzzySet[][] } {
  const shares = firingShares(system, x);
  const outputs = sugenoOutputs(system, x, shares).values;
  const pulls = outputs.map(
    (output, at) => (2 * (weights?.[at % x.rows] ?? 1) * (output - y.values[at])) / outputs.length,
  );
  const slopes = system.sets.map((own) => own.map(() => ({ centre: 0, width: 0 })));
  const blame = new Float64Array(x.rows);
  system.rules.forEach((rule, index) => {
    const [share, own] = [columnOf(shares, index), weightedSums(x, system.consequents[index]).values];
    blame.fill(0);
    for (let at = 0; at < own.length; at++)
      blame[at % x.rows] += pulls[at] * (own[at] - outputs[at]) * share[at % x.rows];
    rule.forEach((set, input) => {
      const { centre, width } = system.sets[input][set];
      let [first, second] = [0, 0];
      for (let row = 0; row < x.rows; row++) {
        const gap = x.values[input * x.rows + row] - centre;
        first += blame[row] * gap;
        second += blame[row] * gap * gap;
      }
      slopes[input][set].centre += first / width ** 2;
      slopes[input][set].width += second / width ** 2;
    });
  });
  return { error: pulls.reduce((sum, pull, at) => sum + (pull * (outputs[at] - y.values[at])) / 2, 0), slopes };
}

export interface AnfisEpoch {
  system: SugenoSystem;
  /** The mean squared error on the cases. */
  error: number;
}

/**
 * Jang's hybrid learning, without end: least squares for the consequents, then a step of fixed length down the gradient
 * for the premises. The step grows while the error falls, and is taken again shorter if it rises. Epoch 0 comes first.
 */
export function* hybridLearning(cases: Cases, start: Premises, penalty: number): Generator<AnfisEpoch, never> {
  const deviations = columnVariances(cases.x).map((variance) => Math.sqrt(variance) || 1);
  const [linear] = ridgeWeights(cases, (part) => part, [Math.max(penalty, 1e-8)]);
  const assess = (premises: Premises): AnfisEpoch & { slopes: FuzzySet[][] } => {
    const system = withConsequents(premises, cases, linear, penalty);
    return { system, ...premiseSlopes(system, cases) };
  };
  let best = assess(start);
  for (let step = STEP.first; ;) {
    const { system, error, slopes } = best;
    yield { system, error };
    const length = Math.sqrt(
      slopes.reduce(
        (sum, own, input) =>
          own.reduce((more, { centre, width }) => more + (centre * deviations[input]) ** 2 + width ** 2, sum),
        0,
      ),
    );
    if (!(length > 1e-14)) continue;
    const sets = system.sets.map((own, input) =>
      own.map(({ centre, width }, set) => ({
        centre: centre - (step / length) * slopes[input][set].centre * deviations[input] ** 2,
        width: Math.max(1e-4 * deviations[input], width * Math.exp((-step / length) * slopes[input][set].width)),
      })),
    );
    const trial = assess({ sets, rules: system.rules });
    step = Math.min(1, step * (trial.error < error ? STEP.growth : STEP.shrinkage));
    if (trial.error < error) best = trial;
  }
}

/** ANFIS on plain arrays, one row per case, from a grid of `sets` per input. `evaluateSugeno` applies the system. */
export function fitAnfis(
  inputs: number[][],
  targets: number[][],
  { sets = 3, epochs = 30, penalty = 1e-6 } = {},
): { system: SugenoSystem; errors: number[] } {
  const x = fromRows(inputs);
  const learning = hybridLearning({ x, y: fromRows(targets) }, gridPremises(x, sets), penalty);
  const history = Array.from({ length: epochs + 1 }, () => learning.next().value);
  return { system: history[epochs].system, errors: history.map(({ error }) => error) };
}
