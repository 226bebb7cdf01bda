import type { CellValue } from '@shared/table/table';
import type { Variable } from '@shared/table/variable';

const MONTH_UNITS = new Set(['year', 'quarter', 'month']);
const tidy = (value: number): number => Number(value.toPrecision(15));

function evenSteps(values: number[]): ((position: number) => number) | undefined {
  const step = Number((values[1] - values[0]).toPrecision(12));
  const even = values.every((value, i) => Math.abs(value - (values[0] + i * step)) <= Math.abs(step) * 1e-9);
  return even ? (position) => tidy(values[0] + position * step) : undefined;
}

/**
 * The value at any position before, within or after `values`, which start at 0.
 * Two or more evenly spaced numbers or dates carry on by their step; anything else repeats.
 */
export function continueSeries(variable: Variable, values: CellValue[]): (position: number) => CellValue {
  const repeat = (position: number): CellValue => values[((position % values.length) + values.length) % values.length];
  if (values.length < 2 || !values.every((value) => typeof value === 'number')) return repeat;
  if (variable.type !== 'date' || !MONTH_UNITS.has(variable.dateUnit ?? 'day')) return evenSteps(values) ?? repeat;
  const months = evenSteps(
    values.map((value) => (new Date(value).getUTCFullYear() - 1970) * 12 + new Date(value).getUTCMonth()),
  );
  return months ? (position) => Date.UTC(1970, months(position)) : repeat;
}
