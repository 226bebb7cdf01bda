import { Cholesky } from '@main/core/algebra/cholesky';
import { withKernels } from '@main/core/kernels/kernels';
import { createRandom } from '@main/core/random';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const filled = (kernels, length, random) => kernels.copyOf(Array.from({ length }, () => 2 * random() - 1));
const total = (count, term) => Array.from({ length: count }, (_, i) => term(i)).reduce((a, b) => a + b, 0);
const worst = (count, gap) => Math.max(...Array.from({ length: count }, (_, i) => Math.abs(gap(i))));
const shapes = [
  fc.integer({ min: 1, max: 11 }),
  fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constant(300)),
  fc.integer({ min: 1, max: 3 }),
];

describe.each([
  [32, 3e-7],
  [64, 1e-15],
])('in %i bits', (precision, unit) => {
  test('the product agrees with plain loops, by rows or by columns, and leaves spare columns alone', async () => {
    await fc.assert(
      fc.property(...shapes, fc.boolean(), fc.boolean(), (m, k, eighths, transposed, accumulate) =>
        withKernels(precision, (kernels) => {
          const random = createRandom(m * k);
          const span = { width: 8 * eighths, stride: 32 };
          const [values, b, c] = [m * k, k * 32, m * 32].map((length) => filled(kernels, length, random));
          const before = c.slice();
          const a = { values, rows: m, columns: k, rowStep: transposed ? 1 : k, columnStep: transposed ? m : 1 };
          kernels.multiply(c, a, b, span, accumulate);
          const expected = (at) => {
            const [i, j] = [at >> 5, at & 31];
            if (j >= span.width) return before[at];
            return (
              (accumulate ? before[at] : 0) + total(k, (p) => values[i * a.rowStep + p * a.columnStep] * b[p * 32 + j])
            );
          };
          expect(worst(c.length, (at) => c[at] - expected(at))).toBeLessThan(unit * (k + 1));
        }),
      ),
    );
  });

  test('the product with a transpose, and the Gram matrix, agree with plain loops', async () => {
    await fc.assert(
      fc.property(...shapes, (m, k, eighths) =>
        withKernels(precision, (kernels) => {
          const random = createRandom(m + k);
          const span = { width: 8 * eighths, stride: 32 };
          const [a, b] = [m, k].map((lines) => filled(kernels, lines * 32, random));
          const [c, gram] = [m * k, m * m].map((length) => kernels.vector(length).fill(1));
          kernels.addProductTransposed(c, a, m, b, k, span);
          kernels.addGram(gram, a, m, span);
          const dot = (right, i, j) => 1 + total(span.width, (p) => a[i * 32 + p] * right[j * 32 + p]);
          expect(worst(m * k, (at) => c[at] - dot(b, Math.floor(at / k), at % k))).toBeLessThan(20 * unit);
          const lowerGap = (at) => (at % m > at / m ? 0 : gram[at] - dot(a, Math.floor(at / m), at % m));
          expect(worst(m * m, lowerGap)).toBeLessThan(20 * unit);
        }),
      ),
    );
  });

  test('tanh and the logistic function are right to the last digits, far into the tails', () => {
    withKernels(precision, (kernels) => {
      const z = kernels.copyOf([...Array.from({ length: 3996 }, (_, i) => (i - 2000) / 77), 1e30, -1e30, 800, -800]);
      const [tanh, logistic] = [kernels.copyOf(z), kernels.copyOf(z)];
      const span = { width: 4000, stride: 4000 };
      kernels.sigmoid(tanh, 1, span, { slope: 1, gain: 1, offset: 0 });
      kernels.sigmoid(logistic, 1, span, { slope: 0.5, gain: 0.5, offset: 0.5 });
      expect(worst(4000, (i) => tanh[i] - Math.tanh(z[i]))).toBeLessThan(unit);
      expect(worst(4000, (i) => logistic[i] - 1 / (1 + Math.exp(-z[i])))).toBeLessThan(unit);
    });
  });

  test('softmax agrees with Math.exp, and does not overflow', () => {
    withKernels(precision, (kernels) => {
      const z = filled(kernels, 24, createRandom(1));
      z[0] = 5000;
      const p = kernels.copyOf(z);
      kernels.softmax(p, 3, { width: 8, stride: 8 });
      const expected = (at) => 1 / total(3, (line) => Math.exp(z[line * 8 + (at % 8)] - z[at]));
      expect(worst(24, (at) => p[at] - expected(at))).toBeLessThan(unit);
    });
  });
});

test('Cholesky solves a system, gives the inverse’s diagonal, and notices an indefinite matrix', () => {
  withKernels(64, (kernels) => {
    const n = 45;
    const random = createRandom(2);
    const matrix = kernels.vector(n * n);
    kernels.addGram(matrix, filled(kernels, n * 64, random), n, { width: 64, stride: 64 });
    const entry = (i, j) => matrix[Math.max(i, j) * n + Math.min(i, j)] + (i === j ? 0.5 : 0);
    const solver = new Cholesky(kernels, n);
    expect(solver.factor(matrix, () => 0.5)).toBe(true);
    const x = kernels.vector(n);
    x[7] = 1;
    solver.solve(x);
    expect(worst(n, (i) => total(n, (j) => entry(i, j) * x[j]) - Number(i === 7))).toBeLessThan(1e-13);
    expect(solver.inverseDiagonal(7)).toBeCloseTo(x[7], 14);
    expect(solver.factor(matrix, () => -1000)).toBe(false);
  });
});

test('memory is handed out again, zeroed, and growth leaves earlier arrays valid', () => {
  withKernels(32, (kernels) => {
    const early = kernels.copyOf([1, 2, 3]);
    const place = kernels.workspace.scope(() => kernels.vector(5_000_000).fill(9).byteOffset);
    const again = kernels.vector(100);
    expect([again.byteOffset, kernels.norm(again)]).toEqual([place, 0]);
    expect(kernels.dot(early, early)).toBe(14);
    expect(() => kernels.vector(2 ** 31)).toThrow(/4 GB/);
  });
});
