import type { Rows, Vector } from '../vector';

export interface FormulaFunction {
  /** As shown to users, and the source of the count of arguments: `x, [digits]` or `a, …`. */
  parameters: string;
  /** Its value in a row depends on other rows (`column`), on its own series in time (`series`), or on its place (`order`). */
  reads?: 'column' | 'series' | 'order';
  /** With one argument it runs down the column, and with more along the row. */
  isSummary?: boolean;
  apply: (args: Vector[], rows: Rows) => Vector;
}

export type FormulaFunctions = Record<string, FormulaFunction>;

export function takesArguments({ parameters }: FormulaFunction, count: number): boolean {
  const listed = parameters.split(', ').filter(Boolean);
  const required = listed.filter((parameter) => /^\w/.test(parameter));
  return count >= required.length && (count <= listed.length || parameters.includes('…'));
}
