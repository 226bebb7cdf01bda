// Which rows a model was fitted to, and why the others were not.
import type { Field } from '../field';
import type { ModelFrame, Responses } from '../model-frame';
import type { Study } from '../study';

export function exclusionsOf({
  rowCount,
  rows,
  incomplete = 0,
}: Responses): { reason: 'target' | 'input'; count: number }[] {
  const exclusions = [
    { reason: 'target', count: rowCount - rows.length - incomplete },
    { reason: 'input', count: incomplete },
  ] as const;
  return exclusions.filter(({ count }) => count > 0);
}

export const fittedCount = ({ final }: Study): number => final.split.train.length - (final.chosen.droppedCount ?? 0);

/** Gaps in rows that were left out are filled only to predict those rows. */
export function imputedInputs({ inputs, rows }: ModelFrame): Field[] {
  return inputs.filter(({ values }) => values.includes(NaN) && rows.some((row) => Number.isNaN(values[row])));
}

/** Those with gaps that the model never fills, because its trees learnt which way to send them. */
export function unfilledInputs({ frame, final }: Study): Field[] {
  const { predictor, projection, features } = final.chosen.model;
  if (predictor.kind !== 'boosted' || projection) return [];
  return features.flatMap(({ kind, input }) => (kind === 'missing' ? frame.inputs[input] : []));
}
