// Sums of products that carry their rounding errors along, and so hold twice the usual digits.

const SPLITTER = 2 ** 27 + 1;

/** What rounding took from `product`, which is a · b (Dekker). */
function productError(a: number, b: number, product: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  return aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/** What rounding took from `total`, which is a + b (Knuth). */
function sumError(a: number, b: number, total: number): number {
  return a - (total - (total - a)) + (b - (total - a));
}

/** y less the weighted columns and the constant, which is the last coefficient. */
export function preciseResiduals(y: Float64Array, columns: Float64Array[], coefficients: number[]): Float64Array {
  const [sums, errors] = [y.slice(), new Float64Array(y.length)];
  [...columns, new Float64Array(y.length).fill(1)].forEach((column, place) => {
    const factor = -coefficients[place];
    for (let row = 0; row < y.length; row++) {
      const product = factor * column[row];
      const total = sums[row] + product;
      errors[row] += productError(factor, column[row], product) + sumError(sums[row], product, total);
      sums[row] = total;
    }
  });
  return sums.map((value, row) => value + errors[row]);
}

/** Σ (x − centre) · vector */
export function preciseDot(x: Float64Array, centre: number, vector: Float64Array): number {
  let total = 0;
  let error = 0;
  for (let row = 0; row < x.length; row++) {
    const centred = x[row] - centre;
    const product = centred * vector[row];
    const next = total + product;
    error +=
      productError(centred, vector[row], product) +
      sumError(total, product, next) +
      sumError(x[row], -centre, centred) * vector[row];
    total = next;
  }
  return total + error;
}
