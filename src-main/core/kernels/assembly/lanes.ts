export const VECTOR: usize = 16;

export function splat(value: f64): v128 {
  return v128.splat<Real>(<Real>value);
}

export function sumOfLanes(vector: v128): Real {
  if (sizeof<Real>() === 8) return <Real>(f64x2.extract_lane(vector, 0) + f64x2.extract_lane(vector, 1));
  const pairs = f32x4.add(vector, v128.shuffle<f32>(vector, vector, 2, 3, 0, 1));
  return <Real>(f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1));
}

/** sum + a·b, rounded twice on every processor. */
export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return v128.add<Real>(sum, v128.mul<Real>(a, b));
}

export function bytes(count: usize): usize {
  return count * sizeof<Real>();
}
