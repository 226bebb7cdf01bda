import { inImpliedOrder } from '@shared/table/category-order';
import type { Documents } from '@main/core/text/terms';
import { cellText } from '@shared/table/cell-text';
import type { CellValue, Column } from '@shared/table/table';
import type { DateUnit } from '@shared/table/variable';

/** A variable as numbers. Missing is NaN; with `categories`, each value is a position in that list. */
export interface Field {
  name: string;
  label: string;
  unit: string;
  values: Float64Array;
  categories?: string[];
  labels?: string[];
  /** The categories are numeric codes. */
  coded?: boolean;
  dateUnit?: DateUnit;
  /** The categories are free texts, which hold these terms. */
  documents?: Documents;
}

export function numberField({ name, label, unit, type, dateUnit }: Column, values: Float64Array): Field {
  return { name, label, unit, values, ...(type === 'date' && { dateUnit: dateUnit ?? 'day' }) };
}

/** Categories are sorted by code, the same in every locale. */
export function categoryField(column: Column): Field {
  const { name, label, unit, type, valueLabels = [] } = column;
  const present = [...new Set<CellValue>(column.values)].filter((value) => value !== null && !Number.isNaN(value));
  const sorted = present.sort((a, b) => (a! < b! ? -1 : 1));
  const names = [...new Set(sorted.map((value) => cellText(column, value)))];
  const categories = type === 'text' ? inImpliedOrder(names) : names;
  const positionOfText = new Map(categories.map((category, position) => [category, position]));
  const positions = new Map(sorted.map((value) => [value, positionOfText.get(cellText(column, value))]));
  const values = new Float64Array(column.values.length);
  for (let row = 0; row < values.length; row++) values[row] = positions.get(column.values[row]) ?? NaN;
  const labelled = new Map(valueLabels.map(({ value, label: text }) => [String(value), text]));
  const labels = categories.map((category) => labelled.get(category) || category);
  const usable = labelled.size > 0 && new Set(labels).size === labels.length;
  return { name, label, unit, values, categories, coded: type === 'number', ...(usable && { labels }) };
}

/** How often each category occurs in the rows. */
export function categoryCounts({ categories = [], values }: Field, rows: Int32Array): number[] {
  const counts = categories.map(() => 0);
  for (const row of rows) if (!Number.isNaN(values[row])) counts[values[row]]++;
  return counts;
}

/** The number of different values in the rows, counted no further than `most`. */
export function distinctCount({ values }: Pick<Field, 'values'>, rows: Int32Array, most = Infinity): number {
  const seen = new Set<number>();
  for (let i = 0; i < rows.length && seen.size < most; i++)
    if (!Number.isNaN(values[rows[i]])) seen.add(values[rows[i]]);
  return seen.size;
}
