import type { Kernels, Vector } from '../kernels/kernels';

const ROWS_BETWEEN_POLLS = 32;

/** Solves systems of one size with a symmetric positive definite matrix. */
export class Cholesky {
  private readonly lower: Vector;
  private readonly unit: Vector;

  /** `poll` is called every few milliseconds, and may throw to abandon the work. */
  constructor(
    private readonly kernels: Kernels,
    private readonly size: number,
    private readonly poll: () => void = () => {},
  ) {
    this.lower = kernels.vector(size * size);
    this.unit = kernels.vector(size);
  }

  /** Factors the matrix, read from its lower triangle, plus a diagonal. False if that is not positive definite. */
  factor(matrix: Vector, diagonal: (index: number) => number): boolean {
    const { size, lower, kernels } = this;
    lower.set(matrix);
    for (let i = 0; i < size; i++) lower[i * size + i] += diagonal(i);
    for (let from = 0; from < size; from += ROWS_BETWEEN_POLLS) {
      this.poll();
      const to = Math.min(size, from + ROWS_BETWEEN_POLLS);
      if (!kernels.raw.choleskyRows(lower.byteOffset, size, from, to)) return false;
    }
    return true;
  }

  /** Factors the matrix plus `penalty` times a diagonal. Rounding can defeat a very small penalty, which is then raised. */
  factorRaising(matrix: Vector, penalty: number, diagonal: (index: number) => number): void {
    let raised = penalty;
    while (!this.factor(matrix, (index) => raised * diagonal(index)) && raised < Infinity)
      raised = Math.max(10 * raised, 1e-12);
  }

  /** x becomes A⁻¹·x. */
  solve(x: Vector): void {
    this.inverseForm(x);
    this.kernels.raw.solveUpper(this.lower.byteOffset, this.size, x.byteOffset);
  }

  /** xᵀ·A⁻¹·x, for an x that is zero before `from`. It overwrites x. */
  inverseForm(x: Vector, from = 0): number {
    this.kernels.raw.solveLower(this.lower.byteOffset, this.size, x.byteOffset, from, this.size);
    return this.kernels.dot(x, x);
  }

  /** Entry (index, index) of A⁻¹. */
  inverseDiagonal(index: number): number {
    this.poll();
    this.unit.fill(0)[index] = 1;
    return this.inverseForm(this.unit, index);
  }
}
