import { formatFixed } from '@shared/output/format-number';
import { shapeInCell } from '@shared/pictures/picture';
import { isShapeColumn } from '@shared/regions/shapes';
import { cellText } from '@shared/table/cell-text';
import type { CellValue } from '@shared/table/table';
import type { Variable } from '@shared/table/variable';

const LONGEST_PLAIN_NUMBER = 11;
const DIGITS_WHEN_LONG = 7;

/** As stored, unless that is a long tail of digits such as a computed column has. */
export function compactNumber(value: number): string {
  const plain = String(value);
  if (plain.length <= LONGEST_PLAIN_NUMBER || Number.isInteger(value)) return plain;
  const wholeDigits = Math.floor(Math.log10(Math.abs(value))) + 1;
  return String(Number(value.toPrecision(Math.max(DIGITS_WHEN_LONG, wholeDigits + 2))));
}

/** A cell as the grid shows it: rounded for reading, with its value label. */
export function displayText(variable: Variable, value: CellValue): string {
  const shape = shapeInCell(value);
  if (shape) return `▣ ${shape.width} × ${shape.height}`;
  if (value !== null && isShapeColumn(variable)) return `${String(value).slice(0, 24)}…`;
  const { type, decimals, valueLabels } = variable;
  const isNumber = type === 'number' && typeof value === 'number';
  const text = !isNumber
    ? cellText(variable, value)
    : decimals === undefined
      ? compactNumber(value)
      : formatFixed(value, decimals);
  const label = valueLabels?.find((entry) => entry.value === value)?.label;
  return label ? `${text} · ${label}` : text;
}
