import { silentContext } from '@shared/jobs/context';
import type { Learner } from './learner';
import { fitTuned } from './network/tuned';

const DECAYS = [1000, 100, 30, 10, 3, 1, 0.3, 0.1, 0.01, 1e-3, 1e-5];

/** Ridge regression, or logistic regression with the same penalty: a network with no hidden layer. */
export const linear: Learner<Record<string, never>, { decay: number }> = {
  tags: { tasks: ['regression', 'classification'], severalTargets: true, nonlinear: false },
  defaults: {},
  fit(set, _settings, seed, monitor) {
    const design = { hidden: [], activation: 'purelin' as const, direct: false, decays: DECAYS, epochs: 30 };
    const fit = fitTuned(set, design, seed, { ...silentContext, shouldStop: () => monitor.shouldStop() });
    return { ...fit, details: { decay: fit.details.decay } };
  },
};
