import type { Kernels, Sigmoid, Span, Strided, Vector } from '../kernels/kernels';
import { layoutOf, type Activation, type Architecture, type Layout } from './architecture';

/** The parts of one weight vector, as the kernels take them. */
interface Parts {
  forward: Strided[];
  backward: Strided[];
  direct: Strided;
}

/** Passes blocks of cases forward and back. An input block has one line per input, then a line of ones. */
export class Propagation {
  readonly layout: Layout;
  /** Each layer's outputs, with a line of ones for the next layer's biases. */
  private readonly outputs: Vector[];
  /** The error's derivatives by each layer's net inputs. */
  private readonly deltas: Vector[];
  private readonly sigmoids: Partial<Record<Activation, Sigmoid>>;
  private readonly parts = new WeakMap<Vector, Parts>();

  constructor(
    private readonly kernels: Kernels,
    private readonly architecture: Architecture,
    private readonly stride: number,
  ) {
    this.layout = layoutOf(architecture);
    this.outputs = this.layout.layers.map(({ units }) => kernels.vector((units + 1) * stride).fill(1, units * stride));
    this.deltas = this.layout.layers.map(({ units }) => kernels.vector(units * stride));
    this.sigmoids = {
      tansig: { slope: 1, gain: 1, offset: 0 },
      logsig: { slope: (architecture.steepness ?? 1) / 2, gain: 0.5, offset: 0.5 },
    };
  }

  /** Where the caller puts the error's derivatives by the outputs; for softmax, by its net inputs. */
  get outputDelta(): Vector {
    return this.deltas[this.deltas.length - 1];
  }

  private partsOf(w: Vector): Parts {
    let parts = this.parts.get(w);
    if (!parts) {
      const { layers, directStart } = this.layout;
      const byRows = (start: number, rows: number, columns: number): Strided => ({
        values: w.subarray(start),
        rows,
        columns,
        rowStep: columns,
        columnStep: 1,
      });
      const forward = layers.map(({ start, units, sources }) => byRows(start, units, sources + 1));
      const backward = forward.map(({ values, rows, columns }) => ({
        values,
        rows: columns - 1,
        columns: rows,
        rowStep: 1,
        columnStep: columns,
      }));
      parts = { forward, backward, direct: byRows(directStart, layers.at(-1)!.units, this.architecture.inputs) };
      this.parts.set(w, parts);
    }
    return parts;
  }

  forward(w: Vector, inputs: Vector, span: Span): Vector {
    const { kernels, outputs } = this;
    const { layers } = this.layout;
    const { forward, direct } = this.partsOf(w);
    let below = inputs;
    for (let index = 0; index < layers.length; index++) {
      const { units, activation } = layers[index];
      const z = outputs[index];
      kernels.multiply(z, forward[index], below, span);
      if (this.architecture.direct && index === layers.length - 1) kernels.multiply(z, direct, inputs, span, true);
      const sigmoid = this.sigmoids[activation];
      if (sigmoid) kernels.sigmoid(z, units, span, sigmoid);
      else if (activation === 'relu') kernels.rectify(z, z, units, span);
      else if (activation === 'softmax') kernels.softmax(z, units, span);
      below = z;
    }
    return below;
  }

  /** Carries `outputDelta` back through the block that last went forward. */
  backward(w: Vector, span: Span): void {
    const { kernels, outputs, deltas } = this;
    const { backward } = this.partsOf(w);
    for (let index = deltas.length - 1; index >= 0; index--) {
      const { units, activation } = this.layout.layers[index];
      const sigmoid = this.sigmoids[activation];
      if (sigmoid) kernels.sigmoidSlope(deltas[index], outputs[index], units, span, sigmoid);
      else if (activation === 'relu') kernels.rectify(deltas[index], outputs[index], units, span);
      if (index > 0) kernels.multiply(deltas[index - 1], backward[index], deltas[index], span);
    }
  }

  /** After `backward`: adds the block's share of the gradient. */
  addGradient(gradient: Vector, inputs: Vector, span: Span): void {
    const { forward, direct } = this.partsOf(gradient);
    for (let index = 0; index < forward.length; index++) {
      const { values, rows, columns } = forward[index];
      this.kernels.addProductTransposed(
        values,
        this.deltas[index],
        rows,
        index === 0 ? inputs : this.outputs[index - 1],
        columns,
        span,
      );
    }
    if (!this.architecture.direct) return;
    this.kernels.addProductTransposed(direct.values, this.outputDelta, direct.rows, inputs, direct.columns, span);
  }

  /** After `backward`: writes each case's own gradient, one line per weight. */
  writeJacobian(jacobian: Vector, inputs: Vector, span: Span): void {
    const { layers, directStart } = this.layout;
    const from = (weight: number): Vector => jacobian.subarray(weight * this.stride);
    layers.forEach(({ start, units, sources }, index) => {
      this.kernels.pairLines(
        from(start),
        this.deltas[index],
        units,
        index === 0 ? inputs : this.outputs[index - 1],
        sources + 1,
        span,
      );
    });
    if (!this.architecture.direct) return;
    this.kernels.pairLines(
      from(directStart),
      this.outputDelta,
      layers.at(-1)!.units,
      inputs,
      this.architecture.inputs,
      span,
    );
  }
}
