import type { LearnerId } from '@shared/procedures/learner-tags';
import { classical } from './classical/classical';
import { anfis } from './anfis';
import { baggingLearner } from './bagging';
import { bestLearner } from './best';
import { boosting } from './boosting';
import { adaline, counterprop, hopfield, lvq, perceptron } from './early-networks';
import { elm, kernelElm } from './elm';
import { forest } from './forest';
import type { Learner } from './learner';
import { grnn, knn, membership, pnn, template } from './local';
import { linear } from './linear';
import { network } from './network/network';
import { processNetwork } from './process';
import { rbf, rbpnn } from './radial/rbf';
import { wavelet } from './radial/wavelet';
import { svm } from './svm';
import { treeLearner } from './tree';

export function learnerOf(id: LearnerId): Learner<unknown, unknown> {
  return learners[id];
}

export const learners = {
  ...classical,
  linear,
  network,
  svm,
  forest,
  boosting,
  knn,
  template,
  membership,
  rbf,
  elm,
  kelm: kernelElm,
  grnn,
  pnn,
  rbpnn,
  wavelet,
  anfis,
  perceptron,
  adaline,
  lvq,
  counterprop,
  hopfield,
  process: processNetwork,
  tree: treeLearner(learnerOf),
  bagging: baggingLearner(learnerOf),
  best: bestLearner(learnerOf),
} satisfies Record<LearnerId, unknown>;

export type { LearnerId };
export type SettingsOf<Id extends LearnerId> = (typeof learners)[Id] extends Learner<infer S, unknown> ? S : never;
export type DetailsOf<Id extends LearnerId> = ReturnType<(typeof learners)[Id]['fit']>['details'];
