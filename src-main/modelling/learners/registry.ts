import type { LearnerId } from '@shared/procedures/learner-tags';
import { classical } from './classical/classical';
import type { Learner } from './learner';
import { linear } from './linear';
import { network } from './network/network';

export const learners = {
  ...classical,
  linear,
  network,
} satisfies Record<LearnerId, unknown>;

export type { LearnerId };
export type SettingsOf<Id extends LearnerId> = (typeof learners)[Id] extends Learner<infer S, unknown> ? S : never;
export type DetailsOf<Id extends LearnerId> = ReturnType<(typeof learners)[Id]['fit']>['details'];
