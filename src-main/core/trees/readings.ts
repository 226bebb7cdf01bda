import { columnOf, fromColumns, type Matrix } from '../algebra/matrix';
import type { Test } from './tree';

/** So that a set of categories fits in the bits of one whole number. */
export const MOST_MARKS = 30;
/** Stands for a gap, below or above every value. */
export const BEYOND = 1e30;

/**
 * How boosted trees read an input from the encoded columns. A number is its `column`, or ±`BEYOND` where `gap` holds.
 * A category is 2^i for the first of its `marks` that holds, or for the place after the last if none does.
 */
export type Reading = { column: number; gap?: Test & { side: 1 | -1 } } | { marks: Test[] };

export const isCoded = (reading: Reading): reading is { marks: Test[] } => 'marks' in reading;

export const columnsRead = (reading: Reading): number[] =>
  isCoded(reading)
    ? reading.marks.map(({ column }) => column)
    : [reading.column, ...(reading.gap ? [reading.gap.column] : [])];

export function readColumns(readings: Reading[], x: Matrix): Matrix {
  const overwrite = (values: Float64Array, { column, threshold }: Test, value: number): Float64Array => {
    const tested = columnOf(x, column);
    for (let row = 0; row < x.rows; row++) if (tested[row] > threshold) values[row] = value;
    return values;
  };
  return fromColumns(
    readings.map((reading) => {
      if (isCoded(reading)) {
        const rest: Float64Array = new Float64Array(x.rows).fill(2 ** reading.marks.length);
        return reading.marks.reduceRight((codes, mark, place) => overwrite(codes, mark, 2 ** place), rest);
      }
      const values = columnOf(x, reading.column);
      return reading.gap ? overwrite(values.slice(), reading.gap, reading.gap.side * BEYOND) : values;
    }),
  );
}
