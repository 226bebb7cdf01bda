/** Blocks and measures are stored as JSON, which has no infinity, so an overflow shows as no value. */
export function withoutInfinities<T>(value: T): T {
  if (typeof value === 'number') return (Number.isFinite(value) ? value : NaN) as T;
  if (Array.isArray(value)) return value.map(withoutInfinities) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withoutInfinities(part)])) as T;
}
