import { silentContext } from '@shared/jobs/context';
import type { Learner } from './learner';
import { LINEAR_DESIGN } from './network/designs';
import { fitTuned } from './network/tuned';
import { fitSparseLinear } from './sparse-linear';

/** Ridge regression, or logistic regression with the same penalty: a network with no hidden layer. */
export const linear: Learner<Record<string, never>, { decay: number }> = {
  defaults: {},
  fit(set, _settings, seed, monitor) {
    if (set.columns[0].block !== undefined) return fitSparseLinear(set, monitor);
    const fit = fitTuned(set, LINEAR_DESIGN, seed, { ...silentContext, shouldStop: () => monitor.shouldStop() });
    return { ...fit, details: { decay: fit.details.decay } };
  },
};
