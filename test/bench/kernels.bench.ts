import { withKernels, type Precision } from '@main/core/kernels/kernels';
import { createRandom } from '@main/core/random';
import { report } from './report';

const N = 256;

function bestGflops(work: () => void, runs: number) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    work();
    best = Math.min(best, performance.now() - started);
  }
  return (2 * N ** 3) / best / 1e6;
}

/** What TypeScript can do by itself: a tile of four rows by two columns, held in registers. */
function tiledProduct(c: Float32Array, a: Float32Array, b: Float32Array) {
  for (let i = 0; i < N; i += 4) {
    for (let j = 0; j < N; j += 2) {
      let c00 = 0,
        c01 = 0,
        c10 = 0,
        c11 = 0,
        c20 = 0,
        c21 = 0,
        c30 = 0,
        c31 = 0;
      for (let k = 0; k < N; k++) {
        const b0 = b[k * N + j];
        const b1 = b[k * N + j + 1];
        const a0 = a[i * N + k];
        const a1 = a[(i + 1) * N + k];
        const a2 = a[(i + 2) * N + k];
        const a3 = a[(i + 3) * N + k];
        c00 += a0 * b0;
        c01 += a0 * b1;
        c10 += a1 * b0;
        c11 += a1 * b1;
        c20 += a2 * b0;
        c21 += a2 * b1;
        c30 += a3 * b0;
        c31 += a3 * b1;
      }
      const at = i * N + j;
      c[at] = c00;
      c[at + 1] = c01;
      c[at + N] = c10;
      c[at + N + 1] = c11;
      c[at + 2 * N] = c20;
      c[at + 2 * N + 1] = c21;
      c[at + 3 * N] = c30;
      c[at + 3 * N + 1] = c31;
    }
  }
}

const random = createRandom(1);
const [a, b, c] = [0, 1, 2].map(() => Float32Array.from({ length: N * N }, random));
const span = { width: N, stride: N };

function kernelGflops(precision: Precision) {
  return withKernels(precision, (kernels) => {
    const [values, right, product] = [a, b, c].map((source) => kernels.copyOf(source));
    const left = { values, rows: N, columns: N, rowStep: N, columnStep: 1 };
    return {
      product: bestGflops(() => kernels.multiply(product, left, right, span), 500),
      transposed: bestGflops(() => kernels.addProductTransposed(product, values, N, right, N, span), 500),
    };
  });
}

const plain = bestGflops(() => tiledProduct(c, a, b), 100);
const single = kernelGflops(32);
const double = kernelGflops(64);
report('256 x 256 product, register-tiled TypeScript', plain, 'GFLOPS');
report('256 x 256 product, f32 kernel', single.product, 'GFLOPS');
report('256 x 256 product, f64 kernel', double.product, 'GFLOPS');
report('256 x 256 product with a transpose, f32 kernel', single.transposed, 'GFLOPS');
report('256 x 256 product with a transpose, f64 kernel', double.transposed, 'GFLOPS');
report('f32 kernel against TypeScript', single.product / plain, 'times', { atLeast: 8 });
