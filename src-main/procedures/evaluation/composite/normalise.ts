import { extent } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { indicatorNamed, namedLists } from '@shared/procedures/evaluation/composite/lists';
import type { NumericColumn } from '@shared/table/table';

export function membershipLimits(text: string, columns: NumericColumn[]): Map<string, { min: number; max: number }> {
  return new Map(
    namedLists(text).map(([name, items]) => {
      const [min, max] = items.map(Number).sort((a, b) => a - b);
      if (items.length !== 2 || !(min < max) || !Number.isFinite(max - min))
        throw new UserError('composite.badLine', { line: `${name}: ${items.join(', ')}` });
      return [indicatorNamed(columns, name).name, { min, max }];
    }),
  );
}

/** From 0 to 1, with 1 the best. */
export function normalised(
  name: string,
  values: Float64Array,
  isCost: boolean,
  method: 'min-max' | 'maximum' | 'fuzzy',
  { min, max } = extent(values),
): Float64Array {
  if (method === 'maximum') {
    if (isCost ? min <= 0 : min < 0) throw new UserError('composite.needsPositive', { name });
    return values.map((value) => (isCost ? min / value : value / max));
  }
  const shares = values.map((value) => Math.min(1, Math.max(0, (isCost ? max - value : value - min) / (max - min))));
  return method === 'fuzzy' ? shares.map((share) => 0.5 - Math.cos(Math.PI * share) / 2) : shares;
}
