// The networks from before back-propagation took over, which the procedure `classic` offers.
import { columnsOf, pickRows, type Matrix } from '@main/core/algebra/matrix';
import { rowsOf, weightedSums } from '@main/core/algebra/rows';
import { trainLvq } from '@main/core/early-networks/lvq';
import { trainPerceptron } from '@main/core/early-networks/perceptron';
import { assignToCentres } from '@main/core/clustering/centre-search';
import { competitiveLayer } from '@main/core/clustering/competitive';
import { quickCentres } from '@main/core/clustering/kmeans';
import type { Cases } from '@main/core/network/case-blocks';
import { leastMeanSquares } from '@main/core/radial/output-weights';
import { createRandom } from '@main/core/random';
import { thinned } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { OptionValues } from '@shared/procedures/declaration';
import { earlyNetworkOptions } from '@shared/procedures/learners/classic/declaration';
import type { Predictor } from '../model';
import { cases as casesKind, type CasesPredictor } from '../predictors/cases';
import { holdsProfiles, overlapScores, type HopfieldPredictor } from '../predictors/hopfield';
import { casesAt, centreOf, marks, numericCases, rowsByClass } from './cases';
import { defaultsOf, type Learner, type TrainingSet } from './learner';
import { epochsFor } from './limits';
import { givenOr, tune, type Tuning } from './tuning';

const UNITS = [2, 4, 8, 16, 32, 64, 128];
const ADALINE_RATES = [0.003, 0.03, 0.3];
const RATE = { lvq: 0.05, counterprop: 0.3 };
const TRIAL_ROWS = 3000;
/** A prototype's probabilities are smoothed with this many rows of its prior, so that a small cell does not give 1. */
const PRIOR_ROWS = 0.5;

type Settings = OptionValues<typeof earlyNetworkOptions>;
type EarlyNetwork<Own = object> = Learner<Settings, { tuning: Tuning } & Own>;
const defaults = defaultsOf(earlyNetworkOptions);

/** A network with no hidden layer, which every export can write. */
function oneLayer(
  rule: 'perceptron' | 'adaline',
  weights: number[][],
  { sharpness }: { sharpness?: number },
): Predictor {
  const scaled = weights.map((own) => own.map((weight) => weight * (sharpness ?? 1) + 0));
  const layer = { weights: scaled.map((own) => own.slice(0, -1)), biases: scaled.map((own) => own.at(-1)!) };
  return {
    kind: 'network',
    rule,
    members: [{ share: 1, layers: [{ ...layer, activation: sharpness === undefined ? 'purelin' : 'softmax' }] }],
  };
}

export const perceptron: EarlyNetwork<{ mistakes: number[] }> = {
  defaults,
  fit(set, settings, seed, monitor) {
    const epochs = settings.epochs ?? epochsFor(set.train.length, 30_000, 200);
    const train = (rows: Int32Array): ReturnType<typeof trainPerceptron> => {
      const { weights, mistakes } = trainPerceptron(
        casesAt(set, rows),
        set.classCount,
        epochs,
        createRandom(seed),
        () => monitor.shouldStop(),
      );
      // A perceptron's weights have an arbitrary norm. Scaling it to 1 lets one softmax slope calibrate every fold.
      const length = Math.sqrt(weights.flat().reduce((sum, weight) => sum + weight * weight, 0)) || 1;
      return { weights: weights.map((own) => own.map((weight) => weight / length)), mistakes };
    };
    const { calibration, outcome } = tune(
      set,
      {
        grid: {},
        fixed: { epochs },
        givesScores: true,
        outputs: (_, rows, x) => [weightedSums(x, train(rows).weights)],
      },
      monitor,
    );
    const { weights, mistakes } = train(set.train);
    return {
      ...outcome,
      predictor: oneLayer('perceptron', weights, calibration),
      details: { ...outcome.details, mistakes },
    };
  },
};

export const adaline: EarlyNetwork = {
  defaults,
  fit(set, settings, seed, monitor) {
    const epochs = settings.epochs ?? epochsFor(set.train.length, 30_000, 200);
    const train = (rate: number, rows: Int32Array): number[][] =>
      leastMeanSquares(numericCases(set, rows), rate, epochs, createRandom(seed), () => monitor.shouldStop());
    const { chosen, calibration, outcome } = tune<{ learningRate: number }>(
      set,
      {
        grid: { learningRate: givenOr(settings.learningRate, ADALINE_RATES) },
        fixed: { epochs },
        givesScores: true,
        outputs: ({ learningRate }, rows, x) => [weightedSums(x, train(learningRate, rows))],
      },
      monitor,
    );
    return { ...outcome, predictor: oneLayer('adaline', train(chosen.learningRate, set.train), calibration) };
  },
};

/** Grossberg's outstar, which settles on the mean output of the rows that each prototype wins. */
function cellMeans({ x, y, weights }: Cases, centres: number[][], priors: number[][]): number[][] {
  const means = structuredClone(priors);
  const counts = centres.map(() => PRIOR_ROWS);
  assignToCentres(x, centres).clusters.forEach((unit, row) => {
    const weight = weights?.[row] ?? 1;
    counts[unit] += weight;
    means[unit] = means[unit].map(
      (value, column) => value + (weight / counts[unit]) * (y.values[column * y.rows + row] - value),
    );
  });
  return means;
}

type Schedule = Record<'epochs' | 'learningRate', number>;

type Placing = (
  set: TrainingSet,
  rows: Int32Array,
  units: number,
  settings: Settings & Schedule,
  seed: number,
  shouldStop: () => boolean,
) => {
  centres: number[][];
  priors: number[][];
};

/** A network in which the nearest prototype answers. */
function prototypeLearner(learner: 'lvq' | 'counterprop', place: Placing): EarlyNetwork {
  return {
    defaults,
    fit(set, settings, seed, monitor) {
      const inForce = ({ length }: Int32Array): Schedule => ({
        epochs: settings.epochs ?? epochsFor(length, 8000, 30),
        learningRate: settings.learningRate ?? RATE[learner],
      });
      const build = (units: number, rows: Int32Array): CasesPredictor => {
        const { centres, priors } = place(set, rows, units, { ...settings, ...inForce(rows) }, seed, () =>
          monitor.shouldStop(),
        );
        const outputs = cellMeans(numericCases(set, rows), centres, priors);
        return {
          kind: 'cases',
          learner,
          points: centres,
          outputs,
          locality: { neighbours: 1, byDistance: false },
          shares: set.classCount > 0,
        };
      };
      const sizes = UNITS.map((units) => Math.min(Math.max(units, set.classCount), Math.ceil(set.train.length / 2)));
      const outputs = ({ units }: { units: number }, rows: Int32Array, x: Matrix): Matrix[] => [
        casesKind.predict(build(units, rows), x),
      ];
      const { chosen, outcome } = tune<{ units: number }>(
        set,
        { grid: { units: givenOr(settings.units, sizes) }, fixed: inForce(set.train), mostRows: TRIAL_ROWS, outputs },
        monitor,
      );
      return { ...outcome, predictor: build(chosen.units, set.train) };
    },
  };
}

export const lvq = prototypeLearner('lvq', (set, rows, units, { rule, learningRate, epochs }, seed, shouldStop) => {
  const starts = rowsByClass(set, rows).flatMap(({ position, rows: own }) =>
    quickCentres(
      pickRows(set.x, thinned(own, TRIAL_ROWS)),
      Math.max(1, Math.round((units * own.length) / rows.length)),
      seed,
    ).map((centre) => ({ centre, position })),
  );
  const start = { centres: starts.map(({ centre }) => centre), classes: starts.map(({ position }) => position) };
  const { centres, classes } = trainLvq(
    casesAt(set, rows),
    start,
    { rule, rate: learningRate, epochs },
    createRandom(seed),
    shouldStop,
  );
  return {
    centres,
    priors: classes.map((position) => marks(set.classCount, position).map((mark) => (mark + 1 / set.classCount) / 2)),
  };
});

export const counterprop = prototypeLearner(
  'counterprop',
  (set, rows, units, { learningRate, epochs }, seed, shouldStop) => {
    const competition = { units: Math.min(units, rows.length), epochs, rate: learningRate };
    const centres = competitiveLayer(rowsOf(set.x, rows), competition, createRandom(seed), shouldStop);
    const overall = columnsOf(numericCases(set, rows).y).map(mean);
    return { centres, priors: centres.map(() => [...overall]) };
  },
);

/** Grades each row against the classes' mean profiles. */
export const hopfield: EarlyNetwork = {
  defaults,
  fit(set, { storage }, _seed, monitor) {
    const memoryOf = (rows: Int32Array): Omit<HopfieldPredictor, 'sharpness'> => {
      const own = new Map(rowsByClass(set, rows).map((group) => [group.position, group.rows]));
      const profiles = Array.from({ length: set.classCount }, (_, position) =>
        centreOf(set.x, own.get(position) ?? rows),
      );
      return { kind: 'hopfield', coding: 'grade', storage, profiles };
    };
    const memory = memoryOf(set.train);
    if (!holdsProfiles(memory)) throw new UserError('hopfield.tooLarge');
    const { calibration, outcome } = tune(
      set,
      { grid: {}, givesScores: true, outputs: (_, rows, x) => [overlapScores(memoryOf(rows), x)] },
      monitor,
    );
    return { ...outcome, predictor: { ...memory, sharpness: calibration.sharpness! } };
  },
};
