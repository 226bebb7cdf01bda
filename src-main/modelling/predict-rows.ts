import { unscaled, withDesign } from '@main/core/algebra/design';
import { columnsOf, fromColumns, stackRows, type Matrix } from '@main/core/algebra/matrix';
import { indices } from '@shared/arrays/indices';
import type { Field } from './field';
import type { ClassTarget, Model, NumberTarget } from './model';
import { kindOf } from './predictors';
import { encode } from './preprocessing/encode';
import { decodeTargets } from './preprocessing/targets';

const CELLS_AT_ONCE = 1 << 20;

/** Targets in original units, or class probabilities, for rows that are already encoded. */
export function predictEncoded(model: Model, x: Matrix): Matrix {
  const outputs = kindOf(model.predictor).predict(model.predictor, x);
  return model.task === 'regression' ? decodeTargets(model.targets, outputs) : outputs;
}

function onEncoded(model: Model, fields: Field[], rows: Int32Array, work: (x: Matrix) => Matrix): Matrix {
  const step = Math.max(256, Math.floor(CELLS_AT_ONCE / model.features.length));
  const parts = Array.from({ length: Math.max(1, Math.ceil(rows.length / step)) }, (_, part) =>
    work(encode(model, fields, rows.subarray(part * step, (part + 1) * step))),
  );
  return parts.length === 1 ? parts[0] : stackRows(parts);
}

/** The same for raw rows. `fields` are in the order of the model's inputs. */
export function predictRows(model: Model, fields: Field[], rows: Int32Array): Matrix {
  return onEncoded(model, fields, rows, (x) => predictEncoded(model, x));
}

/** For every row, √(1 + h), by which a least-squares interval widens away from the centre of the data. */
export function intervalWidening(
  model: Model,
  { weights, biases }: NonNullable<NumberTarget['leverage']>,
  fields: Field[],
): Float64Array {
  const lines = weights.map((line, unit) => [...line, biases[unit]]);
  const lengthsOf = (x: Matrix): Matrix =>
    fromColumns([withDesign(columnsOf(x), (design) => design.squaredLengths(lines), unscaled(x.columns))]);
  return onEncoded(model, fields, indices(fields[0].values.length), lengthsOf).values.map((hat) => Math.sqrt(1 + hat));
}

/** Each row's class, and its largest probability. Whether to reject it is left to the caller. */
export function decide(
  { categories, cutoff }: ClassTarget,
  { rows, columns, values }: Matrix,
): { classes: Int32Array; confidence: Float64Array } {
  const classes = new Int32Array(rows);
  const confidence = values.slice(0, rows);
  for (let column = 1; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      if (!(values[column * rows + row] > confidence[row])) continue;
      confidence[row] = values[column * rows + row];
      classes[row] = column;
    }
  }
  if (!cutoff) return { classes, confidence };
  const positive = categories.indexOf(cutoff.category);
  return {
    classes: classes.map((_, row) => (values[positive * rows + row] >= cutoff.probability ? positive : 1 - positive)),
    confidence,
  };
}
