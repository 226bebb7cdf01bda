import { columnsOf, type Matrix } from '../algebra/matrix';
import { padded, type Kernels, type Span, type Vector } from '../kernels/kernels';

/** Blocks this wide stay in the processor's cache. The odd 8 keeps their lines off each other's cache sets. */
export const WIDEST_BLOCK = 264;
const MOST_VALUES_HELD_TWICE = 4_000_000;

export interface Cases {
  x: Matrix;
  /** The targets, or one column of class numbers. */
  y: Matrix;
  /** How much each row counts, averaging 1. Absent means equally. */
  weights?: Float64Array;
}

export interface Block {
  /** One line per input, then a line of ones. */
  inputs: Vector;
  /** A line of case weights, zero for the padding, then the lines of y. */
  truth: Vector;
  span: Span;
}

/** Some rows of the cases, held in the workspace. Several networks can train on one copy. */
export class CaseBlocks {
  readonly rowCount: number;
  readonly stride: number;
  private readonly recordSize: number;
  private readonly records: Vector;
  private readonly batch: Block;
  /** Every row, in order; empty if the rows are too many to hold twice. */
  private readonly whole: Block[] = [];
  private readonly order: Int32Array;

  constructor(
    readonly kernels: Kernels,
    private readonly cases: Cases,
    rows: Int32Array,
    widest = WIDEST_BLOCK,
  ) {
    const { x, y } = cases;
    this.rowCount = rows.length;
    this.stride = Math.min(widest, padded(rows.length));
    this.recordSize = x.columns + 2 + y.columns;
    this.records = kernels.vector(rows.length * this.recordSize);
    this.order = kernels.integers(rows.length);
    this.fillRecords(rows);
    this.batch = this.newBlock();
    if (this.records.length > MOST_VALUES_HELD_TWICE) return;
    for (let start = 0; start < rows.length; start += this.stride) {
      this.whole.push(this.fill(this.newBlock(), this.order.subarray(start, start + this.stride)));
    }
  }

  private fillRecords(rows: Int32Array): void {
    const { records, recordSize } = this;
    const { x, y, weights } = this.cases;
    const sources = [...columnsOf(x), undefined, weights, ...columnsOf(y)];
    for (let start = 0; start < rows.length; start += WIDEST_BLOCK) {
      const end = Math.min(rows.length, start + WIDEST_BLOCK);
      for (let field = 0; field < recordSize; field++) {
        const source = sources[field];
        for (let i = start; i < end; i++) records[i * recordSize + field] = source ? source[rows[i]] : 1;
      }
      for (let i = start; i < end; i++) this.order[i] = i;
    }
  }

  private newBlock(): Block {
    const { stride } = this;
    const inputs = this.kernels.vector(this.recordSize * stride);
    return { inputs, truth: inputs.subarray((this.cases.x.columns + 1) * stride), span: { width: 0, stride } };
  }

  private fill(block: Block, rows: Int32Array): Block {
    this.kernels.gather(block.inputs, this.records, this.recordSize, rows, this.stride);
    block.span.width = padded(rows.length);
    for (let i = rows.length; i < block.span.width; i++) block.truth[i] = 0;
    return block;
  }

  /** The listed rows, which must lie in the workspace, or all of them. A block is valid until the next is asked for. */
  blocks(rows?: Int32Array): Iterable<Block> {
    return rows === undefined && this.whole.length > 0 ? this.whole : this.gathered(rows ?? this.order);
  }

  private *gathered(rows: Int32Array): Generator<Block> {
    for (let start = 0; start < rows.length; start += this.stride) {
      yield this.fill(this.batch, rows.subarray(start, start + this.stride));
    }
  }
}
