import type { Vector } from '@main/core/kernels/kernels';
import type { Architecture } from '@main/core/network/architecture';
import type { CaseBlocks } from '@main/core/network/case-blocks';
import { DecayPattern } from '@main/core/network/decay-pattern';
import { initialWeights } from '@main/core/network/initial-weights';
import { NetworkObjective } from '@main/core/network/network-objective';
import { adam } from '@main/core/optimisers/adam';
import { lbfgs } from '@main/core/optimisers/quasi-newton';
import { train, type Training } from '@main/core/optimisers/train';
import { createRandom } from '@main/core/random';
import type { Monitor } from '@shared/jobs/context';
import type { Shape } from './settings';

/** Strong decay flattens units to zero, where no gradient can revive them; noise of this size does. */
const REVIVAL = 0.5;
const SETTLED_GRADIENT = 1e-5;

/** A kind of network, and a path along which it grows from rigid to flexible. */
export interface Design extends Shape {
  trainer: 'lbfgs' | 'adam';
  stages: { decay: number; epochs: number }[];
  /** Between stages, the decay on each input weight is made to follow its relevance. */
  prunes?: boolean;
  /** How many stages a refit goes past the folds' best. With more rows, and averaging, it overfits later. */
  overshoot?: number;
  learningRate?: number;
  batchSize?: number;
}

/** One network that is carried from each stage of a design to the next. */
export interface Walker {
  w: Vector;
  advance(stage: number): Training;
}

export function createWalker(
  architecture: Architecture,
  design: Design,
  cases: CaseBlocks,
  seed: number,
  monitor: Monitor,
): Walker {
  const { kernels } = cases;
  const random = createRandom(seed);
  const objective = new NetworkObjective(architecture, cases, () => monitor.shouldStop());
  const pattern = new DecayPattern(architecture);
  const draw = (): Float64Array => initialWeights(architecture, design.hidden.length > 0 ? 'scaled' : 0, random);
  const w = kernels.copyOf(draw());
  // Adam keeps its momentum from stage to stage, while L-BFGS starts afresh.
  const continuing = design.trainer === 'adam' ? adam(objective, w, { ...design, random }) : undefined;
  return {
    w,
    advance(stage) {
      const { decay, epochs } = design.stages[stage];
      if (stage > 0 && design.prunes) pattern.followRelevance(w);
      pattern.apply(objective, decay);
      if (continuing) return train(objective, w, continuing, { epochs });
      if (stage > 0) draw().forEach((value, i) => (w[i] += REVIVAL * value));
      return kernels.workspace.scope(() =>
        train(objective, w, lbfgs(objective, w, { random }), { epochs, minGradient: SETTLED_GRADIENT }),
      );
    },
  };
}
