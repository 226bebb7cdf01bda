import type { Cell } from './blocks';

const LEVELS = [0.05, 0.01, 0.001];

/** A figure with the stars that the message `stat.stars` explains. */
export function starred(value: number, p: number, decimals: number): Cell {
  return { value, format: 'number', decimals, pattern: `{0}${'*'.repeat(LEVELS.filter((level) => p < level).length)}` };
}
