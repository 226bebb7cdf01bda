import type { Cell } from './blocks';

const LEVELS = [0.05, 0.01, 0.001];

/** The message `stat.stars` explains them. */
export const starsOf = (p: number): string => '*'.repeat(LEVELS.filter((level) => p < level).length);

export function starred(value: number, p: number, decimals: number): Cell {
  return { value, format: 'number', decimals, pattern: `{0}${starsOf(p)}` };
}
