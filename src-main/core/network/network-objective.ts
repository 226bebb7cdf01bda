import type { Kernels, Vector } from '../kernels/kernels';
import { Interrupted, type Objective } from '../optimisers/objective';
import type { Architecture } from './architecture';
import type { Block, CaseBlocks } from './case-blocks';
import { Propagation } from './propagation';

/** A network's mean squared error, or its mean cross-entropy if it ends in softmax. */
export class NetworkObjective implements Objective {
  readonly kernels: Kernels;
  readonly size: number;
  readonly rowCount: number;
  readonly observations: number;
  readonly loss: Objective['loss'];
  readonly decay: Vector;
  error = NaN;
  /** The work so far, in forward passes over all the rows. */
  passes = 0;
  private readonly outputs: number;
  private readonly propagation: Propagation;
  private readonly unusedGradient: Vector;

  constructor(
    architecture: Architecture,
    private readonly cases: CaseBlocks,
    private readonly shouldStop: () => boolean = () => false,
  ) {
    const last = architecture.layers.at(-1)!;
    this.kernels = cases.kernels;
    this.propagation = new Propagation(this.kernels, architecture, cases.stride);
    this.size = this.propagation.layout.size;
    this.outputs = last.size;
    this.loss = last.activation === 'softmax' ? 'crossEntropy' : 'squaredError';
    this.rowCount = cases.rowCount;
    this.observations = this.rowCount * (this.loss === 'squaredError' ? last.size : 1);
    this.decay = this.kernels.vector(this.size);
    this.unusedGradient = this.kernels.vector(this.size);
  }

  poll(): void {
    if (this.shouldStop()) throw new Interrupted();
  }

  evaluate(w: Vector, gradient?: Vector, rows?: Int32Array): number {
    const { kernels, propagation } = this;
    const factor = this.rowCount / (this.observations * (rows?.length ?? this.rowCount));
    const penalty = kernels.penalty(gradient ?? this.unusedGradient, w, this.decay);
    this.passes += ((gradient ? 3 : 1) * (rows?.length ?? this.rowCount)) / this.rowCount;
    let sum = 0;
    for (const { inputs, truth, span } of this.cases.blocks(rows)) {
      this.poll();
      const y = propagation.forward(w, inputs, span);
      sum += kernels.loss(this.loss, propagation.outputDelta, y, truth, this.outputs, span, factor);
      if (!gradient) continue;
      propagation.backward(w, span);
      propagation.addGradient(gradient, inputs, span);
    }
    this.error = sum * factor;
    return this.error + penalty;
  }

  curvature(w: Vector, matrix: Vector): void {
    const { kernels, propagation, size } = this;
    matrix.fill(0);
    this.passes += 1 + this.outputs * (2 + size / 2);
    kernels.workspace.scope(() => {
      const jacobian = kernels.vector(size * this.cases.stride);
      for (const block of this.cases.blocks()) {
        const y = propagation.forward(w, block.inputs, block.span);
        for (let output = 0; output < this.outputs; output++) {
          this.poll();
          this.seed(output, y, block);
          propagation.backward(w, block.span);
          propagation.writeJacobian(jacobian, block.inputs, block.span);
          kernels.addGram(matrix, jacobian, size, block.span);
        }
      }
    });
  }

  /** One column of a square root of the loss's half Hessian: eₖ for squares, √(pₖ/2)·(eₖ − p) for softmax. */
  private seed(output: number, y: Vector, { truth, span: { width, stride } }: Block): void {
    const delta = this.propagation.outputDelta.fill(0);
    const softmax = this.loss === 'crossEntropy';
    for (let i = 0; i < width; i++) {
      const root = Math.sqrt((truth[i] / this.observations) * (softmax ? y[output * stride + i] / 2 : 1));
      if (softmax)
        for (let other = 0; other < this.outputs; other++) delta[other * stride + i] = -root * y[other * stride + i];
      delta[output * stride + i] += root;
    }
  }
}
