// Lag polynomials. Each is held whole, from its constant term of 1: 1 − 0.5B is [1, −0.5].

export function product(first: ArrayLike<number>, second: ArrayLike<number>): Float64Array {
  const result = new Float64Array(first.length + second.length - 1);
  for (let j = 0; j < second.length; j++) {
    if (second[j] !== 0) for (let i = 0; i < first.length; i++) result[i + j] += first[i] * second[j];
  }
  return result;
}

/** 1 + sign·(c₁B^spacing + c₂B^2·spacing + …) */
export function lagPolynomial(coefficients: ArrayLike<number>, sign: 1 | -1, spacing = 1): Float64Array {
  const polynomial = new Float64Array(coefficients.length * spacing + 1);
  polynomial[0] = 1;
  for (let i = 0; i < coefficients.length; i++) polynomial[(i + 1) * spacing] = sign * coefficients[i];
  return polynomial;
}

/** The polynomial applied to a series, which loses as many of its first values as the polynomial's degree. */
export function applied(polynomial: Float64Array, values: Float64Array): Float64Array {
  const degree = polynomial.length - 1;
  const result = new Float64Array(Math.max(0, values.length - degree));
  polynomial.forEach((coefficient, lag) => {
    if (coefficient !== 0) for (let t = 0; t < result.length; t++) result[t] += coefficient * values[t + degree - lag];
  });
  return result;
}

/** Durbin and Levinson's step: an autoregression of this order becomes one of the next, given its last coefficient. */
export function stepUp(coefficients: Float64Array, order: number, partial: number): void {
  for (let i = 0, j = order - 1; i <= j; i++, j--) {
    const [low, high] = [coefficients[i], coefficients[j]];
    coefficients[i] = low - partial * high;
    coefficients[j] = high - partial * low;
  }
  coefficients[order] = partial;
}

/** The autoregression with these partial autocorrelations, which is stationary if they all lie within ±1. */
export function fromPartials(partials: Float64Array): Float64Array {
  const coefficients = new Float64Array(partials.length);
  partials.forEach((partial, order) => stepUp(coefficients, order, partial));
  return coefficients;
}

/** Its partial autocorrelations as an autoregression, or nothing if a root lies on or within the unit circle. */
export function toPartials(polynomial: Float64Array): Float64Array | undefined {
  const coefficients = polynomial.slice(1).map((value) => -value);
  for (let order = coefficients.length - 1; order >= 0; order--) {
    const partial = coefficients[order];
    if (!(Math.abs(partial) < 1)) return undefined;
    if (partial === 0) continue;
    stepUp(coefficients, order, -partial);
    for (let i = 0; i < order; i++) coefficients[i] /= 1 - partial * partial;
    coefficients[order] = partial;
  }
  return coefficients;
}

/** The first terms of numerator / denominator. */
export function quotient(numerator: Float64Array, denominator: Float64Array, count: number): Float64Array {
  const terms = new Float64Array(count);
  for (let k = 0; k < count; k++) {
    terms[k] = numerator[k] ?? 0;
    for (let j = 1; j <= k && j < denominator.length; j++) terms[k] -= denominator[j] * terms[k - j];
  }
  return terms;
}
