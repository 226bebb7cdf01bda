/** Walsh function `order`, which changes sign that often, on the `cell`th of 2^bits equal parts of [0, 1]. */
function walsh(order: number, cell: number, bits: number): number {
  const gray = order ^ (order >> 1);
  let parity = 0;
  for (let bit = 0; bit < bits; bit++) parity ^= (gray >> bit) & (cell >> (bits - 1 - bit)) & 1;
  return 1 - 2 * parity;
}

/**
 * For a curve that holds each of its samples over an equal part of [0, 1], the weights that turn the samples into its
 * integrals against the first `count` Walsh functions. They are scaled to be orthonormal when the samples number a power of 2.
 */
export function walshBasis(samples: number, count: number): Float64Array[] {
  const bits = Math.ceil(Math.log2(count));
  const cells = 2 ** bits;
  return Array.from({ length: count }, (_, order) =>
    new Float64Array(samples).map((_zero, sample) => {
      const [from, to] = [(sample * cells) / samples, ((sample + 1) * cells) / samples];
      let integral = 0;
      for (let cell = Math.floor(from); cell < to; cell++)
        integral += walsh(order, cell, bits) * (Math.min(to, cell + 1) - Math.max(from, cell));
      return (integral * Math.sqrt(samples)) / cells;
    }),
  );
}
