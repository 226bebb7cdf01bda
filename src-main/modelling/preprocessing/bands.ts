import { binLabels, equalCountCuts } from '@main/core/statistics/histogram';
import type { Partition } from '@main/core/statistics/rough-sets';
import { sortedPresent } from '@main/core/statistics/summary';
import { pick } from '@shared/arrays/indices';
import type { Field } from '../field';

export const DEFAULT_BANDS = 3;

export interface Banded extends Partition {
  /** One for each block. The last block holds the missing values. */
  labels: string[];
}

/** The cuts between at most this many bands of equal counts. Few different values each get a band. */
export function bandCuts(sorted: Float64Array, bands: number): number[] {
  const distinct: number[] = [];
  for (let i = 0; i < sorted.length && distinct.length <= bands; i++)
    if (sorted[i] !== distinct.at(-1)) distinct.push(sorted[i]);
  return distinct.length <= bands ? distinct.slice(1) : [...new Set(equalCountCuts(sorted, bands))];
}

/** The rows' categories, or their bands if the field is numeric. */
export function banded(field: Field, rows: Int32Array, bands: number): Banded {
  const values = pick(field.values, rows);
  const sorted = field.categories ? undefined : sortedPresent(values);
  const cuts = sorted && bandCuts(sorted, bands);
  const isExact = sorted?.every((value) => value === sorted[0] || cuts!.includes(value));
  const names = cuts
    ? isExact
      ? [...sorted.subarray(0, 1), ...cuts].map(String)
      : binLabels(cuts)
    : (field.labels ?? field.categories!);
  const blockOf = new Int32Array(rows.length);
  for (let i = 0; i < rows.length; i++) {
    if (Number.isNaN(values[i])) blockOf[i] = names.length;
    else if (cuts) while (blockOf[i] < cuts.length && values[i] >= cuts[blockOf[i]]) blockOf[i]++;
    else blockOf[i] = values[i];
  }
  return { blockOf, count: names.length + 1, labels: [...names, '—'] };
}
