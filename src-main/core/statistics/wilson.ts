/** Wilson's limit for a proportion seen in `size` trials, `z` standard errors above it; a negative `z` gives the lower. */
export function wilsonLimit(rate: number, size: number, z: number): number {
  const spread = z * Math.sqrt((rate * (1 - rate)) / size + (z / (2 * size)) ** 2);
  return Math.min(1, Math.max(0, (rate + z ** 2 / (2 * size) + spread) / (1 + z ** 2 / size)));
}
