import { classScores, regressionOutputs, trainClassifier, trainRegressor, type Trained } from '@main/core/svm/machine';
import type { OptionValues } from '@shared/procedures/declaration';
import { svmOptions } from '@shared/procedures/learners/svm/declaration';
import { gammasFor } from './cases';
import { defaultsOf, type Learner } from './learner';
import { checkStoredRows } from './limits';
import { givenOr, tune, type TunedDetails } from './tuning';

const MOST_ROWS = 100_000;
const TRIAL_ROWS = { searching: 3000, calibrating: 2000, hurried: 1000 };
const EFFORTS = { trial: { stepsPerRow: 20, tolerance: 0.02 }, final: { stepsPerRow: 300, tolerance: 1e-3 } };
const COSTS = {
  curved: [1 / 64, 1 / 16, 1 / 4, 1, 4, 16, 64, 256, 1024],
  linear: [1 / 256, 1 / 64, 1 / 16, 1 / 4, 1, 4, 16],
};
const EPSILONS = [0.02, 0.1, 0.3];

type Point = { cost: number; gamma?: number; epsilon?: number };

export const svm: Learner<
  OptionValues<typeof svmOptions> & { isHurried?: boolean },
  TunedDetails & { converged: boolean }
> = {
  defaults: defaultsOf(svmOptions),
  fit(set, settings, seed, monitor) {
    checkStoredRows('svm', set, MOST_ROWS);
    const { kernel: shape, degree } = settings;
    const isGiven = settings.cost !== null && (settings.gamma !== null || shape === 'linear');
    const gammas = gammasFor(set).slice(0, shape === 'polynomial' ? -3 : undefined);
    const grid = {
      cost: givenOr(settings.cost, COSTS[shape === 'rbf' ? 'curved' : 'linear']),
      ...(shape !== 'linear' && { gamma: givenOr(settings.gamma, gammas) }),
      ...(set.classCount === 0 && { epsilon: givenOr(settings.epsilon, isGiven ? [0.1] : EPSILONS) }),
    };
    let stopped = false;
    const train = (
      { cost, gamma = 1, epsilon = 0 }: Point,
      rows: Int32Array,
      purpose: keyof typeof EFFORTS,
    ): Trained => {
      const own = { kernel: { shape, gamma, degree }, cost, epsilon };
      const effort = { ...EFFORTS[purpose], shouldStop: () => (stopped ||= monitor.shouldStop()) };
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
        swarm: { settings, seed },
        givesScores: true,
        mostRows:
          TRIAL_ROWS[
            isGiven ? 'calibrating' : settings.swarm === 'off' && !settings.isHurried ? 'searching' : 'hurried'
          ],
        outputs: (point, rows, x) => [outputsOf(train(point, rows, 'trial').machine, x)],
      },
      monitor,
    );
    const { machine, converged } = train(chosen, set.train, 'final');
    return {
      ...outcome,
      predictor: { kind: 'svm', ...machine, ...calibration },
      details: { ...outcome.details, converged },
    };
  },
};
