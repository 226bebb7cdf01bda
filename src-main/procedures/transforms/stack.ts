import { finestUnit, isNumeric, numbersOf, textsOf } from '@shared/formula/vector';
import { withCodesOf } from '@shared/table/missing-codes';
import { withoutMissingCodes } from '@shared/table/rows';
import { numberColumn, textColumn, type Column } from '@shared/table/table';
import type { Variable } from '@shared/table/variable';

function stackValues(name: string, parts: Column[]): Column {
  const agreed = <K extends keyof Variable>(key: K): Variable[K] | undefined =>
    parts.every((part) => JSON.stringify(part[key]) === JSON.stringify(parts[0][key])) ? parts[0][key] : undefined;
  const clean = parts.map(withoutMissingCodes);
  // An empty column is read as text or as numbers by chance, and must not decide the type.
  const filled = clean.filter(({ values }) => values.some((value) => value !== null && !Number.isNaN(value)));
  const typed = filled.length > 0 ? filled : clean.slice(0, 1);
  // A column that is being lengthened stays what it was, though the new rows know less of it.
  const same = parts.filter((part) => part.name === name);
  const { sources, isCopy } = same.find((part) => part.sources) ?? {};
  const role = agreed('role') ?? same.find((part) => part.role !== 'input')?.role ?? 'input';
  const shared = {
    label: agreed('label') ?? '',
    unit: agreed('unit') ?? '',
    role,
    ...(sources && { sources, isCopy }),
  };
  const valueLabels = agreed('type') && agreed('valueLabels');
  const areDates = typed.every(({ type }) => type === 'date');
  if (!areDates && !typed.every(isNumeric)) return textColumn(name, clean.flatMap(textsOf), { ...shared, valueLabels });

  const values = new Float64Array(clean.reduce((sum, part) => sum + part.values.length, 0)).fill(NaN);
  const hasValues = new Set(filled);
  let start = 0;
  for (const part of clean) {
    if (hasValues.has(part)) values.set(areDates ? (part.values as Float64Array) : numbersOf(part), start);
    start += part.values.length;
  }
  const column = numberColumn(name, values, {
    ...shared,
    valueLabels,
    level: typed[0].level,
    decimals: agreed('decimals'),
  });
  return areDates ? { ...column, type: 'date', dateUnit: finestUnit(typed) } : column;
}

/** Columns end to end, in the narrowest type that holds them all. Metadata survives where they agree on it. */
export function stackColumns(name: string, parts: Column[]): Column {
  let end = 0;
  const starts = parts.map(({ values }) => (end += values.length) - values.length);
  return withCodesOf(stackValues(name, parts), parts, (part, row) => starts[part] + row);
}

/** Whether stacking had to turn numbers or dates into text. */
export function becameText(stacked: Column, parts: Column[]): boolean {
  const hasNumbers = ({ values }: Column): boolean => values.some((value) => Number.isFinite(value));
  return stacked.type === 'text' && parts.some(hasNumbers);
}
