import { pickRows } from '@main/core/algebra/matrix';
import { totalVariance } from '@main/core/distance/rows';
import { classScores, regressionOutputs, trainClassifier, trainRegressor, type Trained } from '@main/core/svm/machine';
import type { OptionValues } from '@shared/procedures/declaration';
import { svmOptions } from '@shared/procedures/learners/svm/declaration';
import { defaultsOf, type Learner } from './learner';
import { checkStoredRows } from './limits';
import { givenOr, tune, type Tuning } from './tuning';

const MOST_ROWS = 100_000;
const TRIAL_ROWS = { searching: 3000, calibrating: 2000 };
const STEPS_PER_ROW = { trial: 30, final: 300 };
const COSTS = {
  curved: [1 / 64, 1 / 16, 1 / 4, 1, 4, 16, 64, 256, 1024],
  linear: [1 / 256, 1 / 64, 1 / 16, 1 / 4, 1, 4, 16],
};
/** Each is divided by the inputs' total variance. */
const GAMMAS = [1 / 162, 1 / 54, 1 / 18, 1 / 6, 0.5, 1.5, 4.5, 13.5, 40.5];
const EPSILONS = [0.02, 0.1, 0.3];

type Point = { cost: number; gamma?: number; epsilon?: number };

export const svm: Learner<OptionValues<typeof svmOptions>, { tuning: Tuning; converged: boolean }> = {
  defaults: defaultsOf(svmOptions),
  fit(set, settings, _seed, monitor) {
    checkStoredRows('svm', set, MOST_ROWS);
    const { kernel: shape, degree } = settings;
    const variance = totalVariance(pickRows(set.x, set.train));
    const isGiven = settings.cost !== null && (settings.gamma !== null || shape === 'linear');
    const gammas = GAMMAS.slice(0, shape === 'polynomial' ? -3 : undefined).map((gamma) =>
      Number((gamma / variance).toPrecision(3)),
    );
    const grid = {
      cost: givenOr(settings.cost, COSTS[shape === 'rbf' ? 'curved' : 'linear']),
      ...(shape !== 'linear' && { gamma: givenOr(settings.gamma, gammas) }),
      ...(set.classCount === 0 && { epsilon: givenOr(settings.epsilon, isGiven ? [0.1] : EPSILONS) }),
    };
    let stopped = false;
    const train = ({ cost, gamma = 1, epsilon = 0 }: Point, rows: Int32Array, stepsPerRow: number): Trained => {
      const own = { kernel: { shape, gamma, degree }, cost, epsilon };
      const effort = { stepsPerRow, shouldStop: () => (stopped ||= monitor.shouldStop()) };
      return set.classCount > 0
        ? trainClassifier(set, rows, set.classCount, own, effort)
        : trainRegressor(set, rows, own, effort);
    };
    const outputsOf = set.classCount > 0 ? classScores : regressionOutputs;
    const { chosen, calibration, outcome } = tune<Point>(
      set,
      {
        grid,
        fixed: shape === 'polynomial' ? { degree } : {},
        givesScores: true,
        mostRows: isGiven ? TRIAL_ROWS.calibrating : TRIAL_ROWS.searching,
        outputs: (point, rows, x) => [outputsOf(train(point, rows, STEPS_PER_ROW.trial).machine, x)],
      },
      monitor,
    );
    const { machine, converged } = train(chosen, set.train, STEPS_PER_ROW.final);
    return {
      ...outcome,
      predictor: { kind: 'svm', ...machine, ...calibration },
      details: { ...outcome.details, converged },
    };
  },
};
