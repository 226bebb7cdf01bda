import type { TrainingSet } from '../learner';
import type { Shape } from './settings';
import type { Design } from './walkers';

/** Above this many rows, small batches beat passes over all of them. */
export const MANY_ROWS = 5000;
const DECAYS = [10, 3, 1, 0.3, 0.1, 0.03, 0.01, 1e-3, 1e-4, 1e-5];
const LINEAR_DECAYS = [1000, 100, 30, 10, 3, 1, 0.3, 0.1, 0.01, 1e-3, 1e-5];
const STEPS = { first: 10, growth: 1.4, most: 1500 };
const ADAM = { decay: 0.3, rate: 0.02, largeDataRate: 0.01, epochs: 100 };
/** On large data, a design passes at most about this many rows through its network. */
const MOST_ADAM_ROWS = 4e6;
const ROWS_FOR_DEPTH = 1000;
const MOST_ROWS_FOR_LINEAR = 50_000;

export const LINEAR_DESIGN: Design = {
  hidden: [],
  activation: 'purelin',
  direct: false,
  trainer: 'lbfgs',
  stages: LINEAR_DECAYS.map((decay) => ({ decay, epochs: 30 })),
};

/** L-BFGS under a weight decay that falls from stage to stage. */
export function decayDesign(shape: Shape, epochs: number): Design {
  return { ...shape, trainer: 'lbfgs', stages: DECAYS.map((decay) => ({ decay, epochs })) };
}

/** Adam under a mild decay, for stages that grow longer. */
function stoppingDesign(shape: Shape, rowCount: number): Design {
  const batchSize = Math.min(256, Math.max(64, Math.round(rowCount / 32)));
  const stepsPerEpoch = Math.ceil(rowCount / batchSize);
  const mostEpochs = Math.max(STEPS.most / stepsPerEpoch, Math.min(ADAM.epochs, Math.ceil(MOST_ADAM_ROWS / rowCount)));
  const stages: Design['stages'] = [];
  for (let steps = STEPS.first, total = 0; total < mostEpochs; steps = Math.max(steps, stepsPerEpoch) * STEPS.growth) {
    const epochs = Math.ceil(Math.min(steps / stepsPerEpoch, mostEpochs - total));
    stages.push({ decay: ADAM.decay, epochs });
    total += epochs;
  }
  return {
    ...shape,
    trainer: 'adam',
    stages,
    batchSize,
    learningRate: rowCount > MANY_ROWS ? ADAM.largeDataRate : ADAM.rate,
  };
}

export interface AutomaticDesign extends Design {
  /** It is also given the soft steps along each numeric input. */
  usesSteps: boolean;
}

/** Smooth and sharp designs, whose errors differ enough for their average to beat each. */
export function automaticDesigns({ train: { length: rowCount }, classCount, columns }: TrainingSet): AutomaticDesign[] {
  const layers = (activation: Shape['activation'], ...hidden: number[]): Shape => ({
    hidden,
    activation,
    direct: false,
  });
  const pruned = (design: Design, usesSteps: boolean): AutomaticDesign => ({ ...design, prunes: true, usesSteps });
  const relu = (...hidden: number[]): Design => stoppingDesign(layers('relu', ...hidden), rowCount);
  const smooth = pruned(decayDesign(layers('tansig', 12), 40), true);
  let curved = [smooth, pruned(relu(48), false)];
  if (rowCount >= ROWS_FOR_DEPTH)
    curved = [
      { ...smooth, overshoot: 1 },
      { ...pruned(relu(48, 24), false), overshoot: 2 },
    ];
  if (classCount === 0 && columns.some(({ isStep }) => isStep)) curved.push({ ...curved[1], usesSteps: true });
  if (rowCount > MANY_ROWS) curved = [pruned(relu(32), true), pruned(relu(96, 64), false)];
  return rowCount > MOST_ROWS_FOR_LINEAR ? curved : [...curved, { ...LINEAR_DESIGN, usesSteps: false }];
}
