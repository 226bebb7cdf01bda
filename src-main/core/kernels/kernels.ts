import { withWorkspace, type KernelExports, type Precision, type Workspace } from './workspace';

export type { Precision };
/** An array inside the workspace. */
export type Vector = Float32Array | Float64Array;

/**
 * A block holds one line per variable or unit and one column per case, so that vectors run across cases.
 * `width` columns are in use and lines start `stride` apart; both are multiples of 8.
 */
export interface Span {
  width: number;
  stride: number;
}

/** y = offset + gain·tanh(slope·z) */
export interface Sigmoid {
  slope: number;
  gain: number;
  offset: number;
}

/** A matrix in any layout: entry (i, j) is `values[i·rowStep + j·columnStep]`. */
export interface Strided {
  values: Vector;
  rows: number;
  columns: number;
  rowStep: number;
  columnStep: number;
}

export function padded(count: number): number {
  return Math.ceil(count / 8) * 8;
}

/** The SIMD kernels in one precision. Every array must come from `vector` or `integers`. */
export class Kernels {
  /** The compiled functions, which take byte offsets. */
  readonly raw: KernelExports;

  constructor(
    readonly workspace: Workspace,
    readonly precision: Precision,
  ) {
    this.raw = workspace.instantiate(precision);
  }

  vector(length: number): Vector {
    return this.workspace.allocate<Vector>(this.precision === 32 ? Float32Array : Float64Array, length);
  }

  integers(length: number): Int32Array {
    return this.workspace.allocate<Int32Array>(Int32Array, length);
  }

  copyOf(values: ArrayLike<number>): Vector {
    const copy = this.vector(values.length);
    copy.set(values);
    return copy;
  }

  /** Block c = a · block b, or c += a · b. */
  multiply(c: Vector, a: Strided, b: Vector, { width, stride }: Span, accumulate = false): void {
    const { values, rowStep, columnStep, rows, columns } = a;
    this.raw.multiply(
      c.byteOffset,
      values.byteOffset,
      rowStep,
      columnStep,
      b.byteOffset,
      rows,
      columns,
      width,
      stride,
      +accumulate,
    );
  }

  /** c (m × k, by rows) += block a (m lines) · block b (k lines)ᵀ. */
  addProductTransposed(c: Vector, a: Vector, m: number, b: Vector, k: number, span: Span): void {
    this.raw.addProductTransposed(c.byteOffset, a.byteOffset, b.byteOffset, m, k, span.width, span.stride, 0);
  }

  /** The lower triangle of c += a · aᵀ. What lands above the diagonal means nothing. */
  addGram(c: Vector, a: Vector, lines: number, span: Span): void {
    this.raw.addProductTransposed(c.byteOffset, a.byteOffset, a.byteOffset, lines, lines, span.width, span.stride, 1);
  }

  /** Line i·k + j of c is line i of a times line j of b. */
  pairLines(c: Vector, a: Vector, m: number, b: Vector, k: number, span: Span): void {
    this.raw.pairLines(c.byteOffset, a.byteOffset, b.byteOffset, m, k, span.width, span.stride);
  }

  /** Fills the block's first columns with the listed records, each of `size` values. */
  gather(block: Vector, records: Vector, size: number, rows: Int32Array, stride: number): void {
    this.raw.gather(block.byteOffset, records.byteOffset, size, rows.byteOffset, rows.length, stride);
  }

  sigmoid(z: Vector, lines: number, span: Span, { slope, gain, offset }: Sigmoid): void {
    this.raw.sigmoid(z.byteOffset, lines, span.width, span.stride, slope, gain, offset);
  }

  sigmoidSlope(delta: Vector, y: Vector, lines: number, span: Span, { slope, gain, offset }: Sigmoid): void {
    this.raw.sigmoidSlope(delta.byteOffset, y.byteOffset, lines, span.width, span.stride, slope, gain, offset);
  }

  /** Zeroes each value whose gate is not positive. */
  rectify(values: Vector, gates: Vector, lines: number, span: Span): void {
    this.raw.rectify(values.byteOffset, gates.byteOffset, lines, span.width, span.stride);
  }

  softmax(z: Vector, lines: number, span: Span): void {
    this.raw.softmax(z.byteOffset, lines, span.width, span.stride);
  }

  /** The loss summed over the block. `truth` is a line of case weights, then the targets or the class numbers. */
  loss(
    kind: 'squaredError' | 'crossEntropy',
    delta: Vector,
    y: Vector,
    truth: Vector,
    lines: number,
    span: Span,
    factor: number,
  ): number {
    const targets = truth.byteOffset + span.stride * truth.BYTES_PER_ELEMENT;
    return this.raw[kind](
      delta.byteOffset,
      y.byteOffset,
      targets,
      truth.byteOffset,
      lines,
      span.width,
      span.stride,
      factor,
    );
  }

  // The rest take whole vectors, never parts of one.

  dot(x: Vector, y: Vector): number {
    return this.raw.dot(x.byteOffset, y.byteOffset, x.length);
  }

  norm(x: Vector): number {
    return Math.sqrt(this.dot(x, x));
  }

  /** out = a·x + b·y */
  combine(out: Vector, a: number, x: Vector, b: number, y: Vector): void {
    this.raw.combine(out.byteOffset, a, x.byteOffset, b, y.byteOffset, out.length);
  }

  /** out = a·x */
  scale(out: Vector, a: number, x: Vector): void {
    this.combine(out, a, x, 0, x);
  }

  /** Returns Σ decay·w², and sets the gradient to its derivative. */
  penalty(gradient: Vector, w: Vector, decay: Vector): number {
    return this.raw.penalty(gradient.byteOffset, w.byteOffset, decay.byteOffset, w.length);
  }

  adamStep(w: Vector, gradient: Vector, mean: Vector, square: Vector, rate: number): void {
    this.raw.adamStep(w.byteOffset, gradient.byteOffset, mean.byteOffset, square.byteOffset, w.length, rate);
  }
}

const made = new WeakMap<Workspace, Partial<Record<Precision, Kernels>>>();

/** Whatever `work` allocates is freed when it returns. Calls may nest. */
export function withKernels<T>(precision: Precision, work: (kernels: Kernels) => T): T {
  return withWorkspace((workspace) => {
    const both = made.get(workspace) ?? {};
    made.set(workspace, both);
    return work((both[precision] ??= new Kernels(workspace, precision)));
  });
}
