// One layer of LSTM or GRU units that reads a window of periods, and linear outputs from its last state.
import { zeros, type Matrix } from '../algebra/matrix';
import type { Kernels, Span, Strided, Vector } from '../kernels/kernels';
import type { FirstOrder } from '../optimisers/objective';
import { between, type Random } from '../random';
import type { Block, CaseBlocks } from './case-blocks';

export interface RecurrentShape {
  cell: 'lstm' | 'gru';
  /** The columns of x are `steps` runs of `inputs`, oldest first. */
  steps: number;
  inputs: number;
  units: number;
  outputs: number;
}

const GATES = { lstm: 4, gru: 3 };
const TANH = { slope: 1, gain: 1, offset: 0 };
const LOGISTIC = { slope: 0.5, gain: 0.5, offset: 0.5 };

/** Each gate's unit has a weight per input and per unit, and a bias. The outputs' weights follow. */
const gateWeightCount = ({ cell, inputs, units }: RecurrentShape): number => GATES[cell] * units * (inputs + units + 1);

/** The first gate keeps the old state, and starts open so that early periods are not forgotten before they are learnt. */
export function recurrentWeights(shape: RecurrentShape, random: Random): Float64Array {
  const { inputs, units, outputs } = shape;
  const range = 1 / Math.sqrt(units);
  const w = Float64Array.from({ length: gateWeightCount(shape) + outputs * (units + 1) }, () =>
    between(random, -range, range),
  );
  for (let unit = 1; shape.cell === 'lstm' && unit <= units; unit++) w[unit * (inputs + units + 1) - 1] = 1;
  return w;
}

/** What one period leaves for the way back. */
interface Period {
  /** Its inputs, the state that it was given, and a line of ones. */
  sources: Vector;
  state: Vector;
  /** LSTM: forget, input, output and candidate. GRU: update, reset and candidate. Each runs on to the end of the last. */
  gates: Vector[];
  /** LSTM: the cell that it was given, and the tanh of the new one. */
  cell: Vector;
  squashed: Vector;
  /** GRU: its sources with the state reset. */
  reset: Vector;
}

/** The mean squared error, with its gradient by back-propagation through time. */
export class RecurrentObjective implements FirstOrder {
  readonly kernels: Kernels;
  readonly size: number;
  readonly rowCount: number;
  readonly decay: Vector;
  error = NaN;
  /** One more than the steps, to hold the last state. */
  private readonly periods: Period[];
  private readonly deltas: Vector[];
  private readonly lines: Record<'outputs' | 'outputDelta' | 'state' | 'cell' | 'spare' | 'unused', Vector>;
  private span: Span;

  constructor(
    private readonly shape: RecurrentShape,
    private readonly cases: CaseBlocks,
  ) {
    const { cell, steps, inputs, units, outputs } = shape;
    const { kernels, stride } = cases;
    this.kernels = kernels;
    this.rowCount = cases.rowCount;
    this.span = { width: stride, stride };
    this.size = gateWeightCount(shape) + outputs * (units + 1);
    this.decay = kernels.vector(this.size);
    const lines = (count: number): Vector => kernels.vector(count * stride);
    const gates = (): Vector[] => {
      const all = lines(GATES[cell] * units);
      return Array.from({ length: GATES[cell] }, (_, gate) => all.subarray(gate * units * stride));
    };
    this.periods = Array.from({ length: steps + 1 }, () => {
      const [sources, reset] = [0, 1].map(() => lines(inputs + units + 1).fill(1, (inputs + units) * stride));
      const state = sources.subarray(inputs * stride, (inputs + units) * stride);
      return { sources, state, reset, gates: gates(), cell: lines(units), squashed: lines(units) };
    });
    this.deltas = gates();
    const [state, ownCell, spare] = [0, 1, 2].map(() => lines(units));
    this.lines = {
      outputs: lines(outputs),
      outputDelta: lines(outputs),
      state,
      cell: ownCell,
      spare,
      unused: kernels.vector(this.size),
    };
  }

  /** out = a·b, and out = a + sign·b, for a line of each unit. */
  private times(out: Vector, a: Vector, b: Vector): Vector {
    const width = this.shape.units * this.span.stride;
    this.kernels.pairLines(out, a, 1, b, 1, { width, stride: width });
    return out;
  }

  private add(out: Vector, a: Vector, b: Vector, sign = 1): Vector {
    this.kernels.combine(out.subarray(0, this.shape.units * this.span.stride), 1, a, sign, b);
    return out;
  }

  /** The weights of some gates, in order. */
  private gateWeights(w: Vector, first: number, count: number): Strided {
    const { inputs, units } = this.shape;
    const columns = inputs + units + 1;
    return {
      values: w.subarray(first * units * columns),
      rows: count * units,
      columns,
      rowStep: columns,
      columnStep: 1,
    };
  }

  private outputWeights(w: Vector): Strided {
    const columns = this.shape.units + 1;
    return {
      values: w.subarray(gateWeightCount(this.shape)),
      rows: this.shape.outputs,
      columns,
      rowStep: columns,
      columnStep: 1,
    };
  }

  private advance(w: Vector, now: Period, next: Period): void {
    const { kernels, span, lines } = this;
    const { cell, units, inputs } = this.shape;
    const { sources, gates, state } = now;
    const last = GATES[cell] - 1;
    kernels.multiply(gates[0], this.gateWeights(w, 0, last), sources, span);
    kernels.sigmoid(gates[0], last * units, span, LOGISTIC);
    if (cell === 'gru') {
      now.reset.set(sources);
      this.times(now.reset.subarray(inputs * span.stride), gates[1], state);
    }
    kernels.multiply(gates[last], this.gateWeights(w, last, 1), cell === 'gru' ? now.reset : sources, span);
    kernels.sigmoid(gates[last], units, span, TANH);
    if (cell === 'gru') {
      this.add(
        next.state,
        gates[last],
        this.times(lines.spare, gates[0], this.add(lines.spare, state, gates[last], -1)),
      );
      return;
    }
    this.add(next.cell, this.times(next.cell, gates[0], now.cell), this.times(lines.spare, gates[1], gates[3]));
    now.squashed.set(next.cell);
    kernels.sigmoid(now.squashed, units, span, TANH);
    this.times(next.state, gates[2], now.squashed);
  }

  private forward(w: Vector, block: Block): Vector {
    const { periods, lines } = this;
    const length = this.shape.inputs * block.span.stride;
    this.span = block.span;
    for (let step = 0; step < this.shape.steps; step++) {
      periods[step].sources.set(block.inputs.subarray(step * length, (step + 1) * length));
      this.advance(w, periods[step], periods[step + 1]);
    }
    this.kernels.multiply(lines.outputs, this.outputWeights(w), periods.at(-1)!.state, block.span);
    return lines.outputs;
  }

  /** Adds a layer's share of the gradient, and carries its deltas back to the units among its sources. */
  private throughLayer(
    of: (own: Vector) => Strided,
    [w, gradient]: Vector[],
    delta: Vector,
    sources: Vector,
    into: Vector,
    adds: boolean,
  ): void {
    const { values, rows, columns } = of(w);
    const { units } = this.shape;
    this.kernels.addProductTransposed(of(gradient).values, delta, rows, sources, columns, this.span);
    const back = {
      values: values.subarray(columns - 1 - units),
      rows: units,
      columns: rows,
      rowStep: 1,
      columnStep: columns,
    };
    this.kernels.multiply(into, back, delta, this.span, adds);
  }

  /** `lines.state` and `lines.cell` hold the derivatives by what the period gave, and are left with those by what it was given. */
  private retreat(both: Vector[], now: Period): void {
    const { kernels, span, deltas } = this;
    const { state, cell, spare } = this.lines;
    const { units } = this.shape;
    const { gates } = now;
    const layer = (first: number, count: number) => (own: Vector) => this.gateWeights(own, first, count);
    if (this.shape.cell === 'lstm') {
      this.times(deltas[2], state, now.squashed);
      kernels.sigmoidSlope(this.times(spare, state, gates[2]), now.squashed, units, span, TANH);
      this.add(cell, cell, spare);
      this.times(deltas[0], cell, now.cell);
      this.times(deltas[1], cell, gates[3]);
      kernels.sigmoidSlope(this.times(deltas[3], cell, gates[1]), gates[3], units, span, TANH);
      kernels.sigmoidSlope(deltas[0], gates[0], 3 * units, span, LOGISTIC);
      this.times(cell, cell, gates[0]);
      return this.throughLayer(layer(0, 4), both, deltas[0], now.sources, state, false);
    }
    this.times(deltas[0], state, this.add(spare, now.state, gates[2], -1));
    this.add(deltas[2], state, this.times(spare, state, gates[0]), -1);
    state.set(spare);
    kernels.sigmoidSlope(deltas[2], gates[2], units, span, TANH);
    this.throughLayer(layer(2, 1), both, deltas[2], now.reset, spare, false);
    this.times(deltas[1], spare, now.state);
    this.add(state, state, this.times(spare, spare, gates[1]));
    kernels.sigmoidSlope(deltas[0], gates[0], 2 * units, span, LOGISTIC);
    this.throughLayer(layer(0, 2), both, deltas[0], now.sources, state, true);
  }

  evaluate(w: Vector, gradient?: Vector, rows?: Int32Array): number {
    const { kernels, lines, periods } = this;
    const { outputs, steps } = this.shape;
    const factor = 1 / (outputs * (rows?.length ?? this.rowCount));
    const penalty = kernels.penalty(gradient ?? lines.unused, w, this.decay);
    let sum = 0;
    for (const block of this.cases.blocks(rows)) {
      sum += kernels.loss(
        'squaredError',
        lines.outputDelta,
        this.forward(w, block),
        block.truth,
        outputs,
        block.span,
        factor,
      );
      if (!gradient) continue;
      this.throughLayer(
        (own) => this.outputWeights(own),
        [w, gradient],
        lines.outputDelta,
        periods[steps].state,
        lines.state,
        false,
      );
      lines.cell.fill(0);
      for (let step = steps - 1; step >= 0; step--) this.retreat([w, gradient], periods[step]);
    }
    this.error = sum * factor;
    return this.error + penalty;
  }

  /** The outputs for all its rows. */
  predict(w: Vector): Matrix {
    const answers = zeros(this.rowCount, this.shape.outputs);
    const { stride } = this.cases;
    let start = 0;
    for (const block of this.cases.blocks()) {
      const own = this.forward(w, block);
      const count = Math.min(stride, this.rowCount - start);
      for (let output = 0; output < answers.columns; output++)
        answers.values.set(own.subarray(output * stride, output * stride + count), output * answers.rows + start);
      start += count;
    }
    return answers;
  }
}
