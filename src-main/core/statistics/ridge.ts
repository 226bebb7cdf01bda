import { Cholesky } from '../algebra/cholesky';
import { columnsOf, zeros, type Matrix } from '../algebra/matrix';
import { padded, withKernels } from '../kernels/kernels';

/** Ridge regression with a free intercept, solved exactly. It holds x twice, and a square matrix of its columns. */
export function ridgeLeverage(x: Matrix, y: Matrix, penalty: number): { fitted: Matrix; leverage: Float64Array } {
  const size = x.columns + 1;
  const stride = padded(x.rows);
  const fitted = zeros(x.rows, y.columns);
  const leverage = new Float64Array(x.rows);
  withKernels(64, (kernels) => {
    const span = { width: stride, stride };
    const design = kernels.vector(size * stride).fill(1, x.columns * stride, x.columns * stride + x.rows);
    columnsOf(x).forEach((column, index) => design.set(column, index * stride));
    const gram = kernels.vector(size * size);
    kernels.addGram(gram, design, size, span);
    const solver = new Cholesky(kernels, size);
    solver.factor(gram, (index) => (index < x.columns ? penalty : 0));
    const [vector, line] = [size, stride].map((length) => kernels.vector(length));
    columnsOf(y).forEach((target, index) => {
      line.set(target);
      kernels.addProductTransposed(vector.fill(0), design, size, line, 1, span);
      solver.solve(vector);
      kernels.multiply(line, { values: vector, rows: 1, columns: size, rowStep: size, columnStep: 1 }, design, span);
      fitted.values.set(line.subarray(0, x.rows), index * x.rows);
    });
    for (let row = 0; row < x.rows; row++) {
      for (let i = 0; i < size; i++) vector[i] = design[i * stride + row];
      leverage[row] = solver.inverseForm(vector);
    }
  });
  return { fitted, leverage };
}

/** Each row's prediction by the ridge regression on all the other rows. */
export function ridgeLeaveOneOut(x: Matrix, y: Matrix, penalty: number): Matrix {
  const { fitted, leverage } = ridgeLeverage(x, y, penalty);
  return {
    ...fitted,
    values: y.values.map((value, at) => value - (value - fitted.values[at]) / (1 - leverage[at % x.rows])),
  };
}
