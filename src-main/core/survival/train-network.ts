import { columnsOf } from '../algebra/matrix';
import { padded, withKernels, type Kernels, type Span, type Vector } from '../kernels/kernels';
import { layoutOf, toNetwork, type Architecture } from '../network/architecture';
import { initialWeights } from '../network/initial-weights';
import type { Member } from '../network/predict';
import { Propagation } from '../network/propagation';
import { lbfgs } from '../optimisers/quasi-newton';
import type { Random } from '../random';
import type { SurvivalLoss } from './losses';

/** In ascending order, because units that a strong decay has driven to zero would not recover under a weaker one. */
export const DECAYS = [0.3, 0.7, 1.5, 3, 8];
/** As multiples of the decay. An interval's own output is held close to the shared one. */
const SHARES = { bias: 0.1, departure: 8 };
/** The straight-line part is hardly penalised, so that a strong decay leaves a model like Cox's. */
const DIRECT_DECAY = 1;
const ITERATIONS = 30;
const REVISIONS = 3;

/** A network's penalised loss on some cases. */
export class PenalisedObjective {
  readonly size: number;
  error = NaN;
  private readonly propagation: Propagation;
  private readonly inputs: Vector;
  private readonly span: Span;
  private readonly decay: Vector;
  private readonly unusedGradient: Vector;

  constructor(
    readonly kernels: Kernels,
    private readonly architecture: Architecture,
    private readonly criterion: SurvivalLoss,
  ) {
    const stride = padded(criterion.x.rows);
    this.span = { width: stride, stride };
    this.propagation = new Propagation(kernels, architecture, stride);
    this.size = this.propagation.layout.size;
    this.inputs = kernels.vector((architecture.inputs + 1) * stride).fill(1, architecture.inputs * stride);
    columnsOf(criterion.x).forEach((column, line) => this.inputs.set(column, line * stride));
    this.decay = kernels.vector(this.size);
    this.unusedGradient = kernels.vector(this.size);
  }

  private outputs(w: Vector): Vector {
    return this.propagation.forward(w, this.inputs, this.span);
  }

  evaluate(w: Vector, gradient?: Vector): number {
    const { propagation, span } = this;
    const penalty = this.kernels.penalty(gradient ?? this.unusedGradient, w, this.decay);
    this.error = this.criterion.loss(this.outputs(w), propagation.outputDelta.fill(0), span.stride);
    if (gradient) {
      propagation.backward(w, span);
      propagation.addGradient(gradient, this.inputs, span);
    }
    return this.error + penalty;
  }

  judge(w: Vector): number {
    return this.criterion.judge?.(this.outputs(w)) ?? this.evaluate(w);
  }

  private setDecay(decay: number): void {
    const { layers, directStart } = layoutOf(this.architecture);
    const { inputs } = this.architecture;
    for (const { start, units, sources, activation } of layers) {
      for (let unit = 0; unit < units; unit++) {
        const from = start + unit * (sources + 1);
        this.decay.fill(activation === 'purelin' && unit > 0 ? SHARES.departure * decay : decay, from, from + sources);
        this.decay[from + sources] = SHARES.bias * decay;
      }
    }
    this.decay.fill(SHARES.departure * decay, directStart).fill(DIRECT_DECAY, directStart, directStart + inputs);
  }

  improve(w: Vector, decay: number, iterations: number, shouldStop: () => boolean): void {
    this.setDecay(decay);
    const rounds = this.criterion.revise ? REVISIONS : 1;
    for (let round = 0; round < rounds; round++) {
      this.criterion.revise?.(this.outputs(w));
      this.kernels.workspace.scope(() => {
        const steps = lbfgs(this, w);
        let left = iterations / rounds;
        while (left-- > 0 && !shouldStop()) if (steps.next().done) break;
      });
    }
  }
}

export interface TrainingPlan {
  whole: SurvivalLoss;
  folds: { train: SurvivalLoss; validation: SurvivalLoss }[];
  hidden: number;
  outputs: number;
}

/** Chooses the weight decay on the folds, then takes each fold's network on to all the rows. They are to be averaged. */
export function trainNetworks(
  { whole, folds, hidden, outputs }: TrainingPlan,
  random: Random,
  shouldStop: () => boolean,
): { members: Member[]; decay: number } {
  const architecture: Architecture = {
    inputs: whole.x.columns,
    layers: [
      { size: hidden, activation: 'tansig' },
      { size: outputs, activation: 'purelin' },
    ],
    direct: true,
  };
  return withKernels(32, (kernels) => {
    const objectiveOf = (criterion: SurvivalLoss): PenalisedObjective =>
      new PenalisedObjective(kernels, architecture, criterion);
    const networks = folds.map(({ train, validation }) => ({
      w: kernels.copyOf(initialWeights(architecture, 'scaled', random)),
      train: objectiveOf(train),
      validation: objectiveOf(validation),
    }));
    let best = { error: Infinity, decay: DECAYS[0], weights: networks.map(({ w }) => w.slice()) };
    for (const decay of DECAYS) {
      for (const { w, train } of networks)
        train.improve(w, decay, decay === DECAYS[0] ? 2 * ITERATIONS : ITERATIONS, shouldStop);
      const error = networks.reduce((sum, { w, validation }) => sum + validation.judge(w), 0);
      if (error < best.error) best = { error, decay, weights: networks.map(({ w }) => w.slice()) };
    }
    const objective = objectiveOf(whole);
    const members = networks.map(({ w }, index) => {
      w.set(best.weights[index]);
      objective.improve(w, best.decay, ITERATIONS, shouldStop);
      return { share: 1 / networks.length, ...toNetwork(architecture, w) };
    });
    return { members, decay: best.decay };
  });
}
