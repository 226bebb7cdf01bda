import { EigenvalueDecomposition, Matrix } from 'ml-matrix';

export interface Eigenpair {
  value: number;
  vector: number[];
}

/** The largest eigenvalue first. */
export function symmetricEigen(matrix: ArrayLike<number>[]): Eigenpair[] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(new Matrix(matrix), {
    assumeSymmetric: true,
  });
  return realEigenvalues.map((value, index) => ({ value, vector: eigenvectorMatrix.getColumn(index) })).reverse();
}
