// Helpers that let one generic kernel serve both f32 and f64.

export const VECTOR: usize = 16;

export function splat<T>(value: f64): v128 {
  return v128.splat<T>(<T>value);
}

export function sumOfLanes<T>(vector: v128): T {
  if (sizeof<T>() === 8) return <T>(f64x2.extract_lane(vector, 0) + f64x2.extract_lane(vector, 1));
  const pairs = f32x4.add(vector, v128.shuffle<f32>(vector, vector, 2, 3, 0, 1));
  return <T>(f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1));
}

/** sum + a·b, rounded twice on every processor. */
export function addProduct<T>(sum: v128, a: v128, b: v128): v128 {
  return v128.add<T>(sum, v128.mul<T>(a, b));
}

export function bytes<T>(count: usize): usize {
  return count * sizeof<T>();
}
