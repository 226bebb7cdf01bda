import { columnOf, type Matrix } from '@main/core/algebra/matrix';
import { indices } from '@shared/arrays/indices';
import { captionOf } from '@shared/table/captions';
import { rowsWhere, takeValues } from '@shared/table/rows';
import { numberColumn, textColumn, type Column } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import type { Field } from './field';
import { categoryLabels, type ClassTarget, type Feature, type Model, type ModelInput } from './model';
import { decide, intervalWidening } from './predict-rows';
import { transforms } from './preprocessing/targets';
import { unknownTextTest } from './preprocessing/term-features';

/** So that a later model does not take them as inputs by default. */
export const ASIDE = { role: 'none' } as const;
export const EXTRAPOLATION = { ...ASIDE, level: 'nominal', caption: captionOf('extrapolation') } as const;

function numberColumns(model: Model & { task: 'regression' }, fields: Field[], predictions: Matrix): Column[] {
  const { targets } = model;
  const finite = (value: number): number => (Number.isFinite(value) ? value : NaN);
  const columns = targets.map(({ name, label, unit, transform, margin95 = NaN, leverage }, index) => {
    const predicted = columnOf(predictions, index);
    const { forward, back } = transforms[transform];
    const widening = leverage && intervalWidening(model, leverage, fields);
    const limit = (sign: number): Float64Array =>
      predicted.map((value, row) => back(forward(value) + sign * margin95 * (widening?.[row] ?? 1)));
    return Object.entries({ predicted, lower95: limit(-1), upper95: limit(1) }).map(([kind, values]) =>
      numberColumn(targets.length > 1 ? `${kind}_${name}` : kind, values.map(finite), {
        ...ASIDE,
        unit,
        caption: captionOf(kind, { name: titleOf({ name, label }) }),
      }),
    );
  });
  return [...columns.map(([predicted]) => predicted), ...columns.flatMap((own) => own.slice(1))];
}

export function classColumns(target: ClassTarget, probabilities: Matrix): Column[] {
  const { categories, labels, coded, rejectBelow = 0 } = target;
  const { classes, confidence } = decide(target, probabilities);
  const chosen = Array.from(classes, (position, row) => (confidence[row] >= rejectBelow ? categories[position] : null));
  const valueLabels = labels?.map((label, position) => ({
    value: coded ? Number(categories[position]) : categories[position],
    label,
  }));
  const name = titleOf(target);
  const caption = captionOf('predictedClass', { name });
  const details = { ...ASIDE, caption, level: 'nominal', ...(valueLabels && { valueLabels }) } as const;
  return [
    coded
      ? numberColumn(
          'predicted',
          chosen.map((code) => Number(code ?? NaN)),
          details,
        )
      : textColumn('predicted', chosen, details),
    ...categoryLabels(target).map((label, position) =>
      numberColumn(`probability_${label}`, columnOf(probabilities, position).slice(), {
        ...ASIDE,
        decimals: 4,
        caption: captionOf('probability', { name, value: label }),
      }),
    ),
  ];
}

/** Tells whether a value lies outside what the model was trained on. */
export function noveltyTest(input: ModelInput, field: Field): (value: number) => boolean {
  if (input.kind === 'number') return (value) => value < input.min || value > input.max;
  if (input.kind === 'text') return () => false;
  const known = new Set(input.categories);
  const unseen = field.categories!.map((category) => !known.has(category));
  return (value) => !Number.isNaN(value) && unseen[value];
}

export function extrapolationColumn(inputs: ModelInput[], fields: Field[], features: Feature[] = []): Column {
  const outside = new Float64Array(fields[0].values.length);
  inputs.forEach((input, index) => {
    const { values, documents } = fields[index];
    const isNovel = documents ? unknownTextTest(features, index, documents) : noveltyTest(input, fields[index]);
    for (let row = 0; row < outside.length; row++) if (isNovel(values[row])) outside[row] = 1;
  });
  return numberColumn('extrapolation', outside, EXTRAPOLATION);
}

/** The rows with no input at all, of which a model can say nothing. */
export function blankRows(fields: Field[]): Int32Array {
  return rowsWhere(fields[0].values.length, (row) => fields.every(({ values }) => Number.isNaN(values[row])));
}

export function emptiedAt(columns: Column[], emptied: Int32Array): Column[] {
  if (emptied.length === 0) return columns;
  const rows = indices(columns[0].values.length);
  for (const row of emptied) rows[row] = -1;
  return columns.map((column) => takeValues(column, rows));
}

/** The new columns for every row of the fields, given the model's predictions for them. */
export function predictionColumns(model: Model, fields: Field[], predictions: Matrix): Column[] {
  const columns = [
    ...(model.task === 'regression'
      ? numberColumns(model, fields, predictions)
      : classColumns(model.targets[0], predictions)),
    extrapolationColumn(model.inputs, fields, model.features),
  ];
  return emptiedAt(columns, blankRows(fields));
}
