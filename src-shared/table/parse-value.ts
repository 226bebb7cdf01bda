import { dateOfNumber, readDate, type WrittenDate } from './parse-date';
import { isMissingMark, readNumber, valueIn, type WrittenNumber } from './parse-number';
import type { CellValue } from './table';
import type { Variable } from './variable';

const SCALES: Record<string, number> = { '%': 100, '‰': 1000 };

/** One value has no neighbours to settle its decimal mark, so a comma is one only where it cannot group thousands. */
function typedNumber(text: string): WrittenNumber | undefined {
  const written = readNumber(text.trim(), 'point') ?? readNumber(text.trim(), 'comma');
  return written?.flag ? undefined : written;
}

/** A whole number, such as an 18-digit identity number, that would be stored with other digits. */
export function isTooLong(text: string): boolean {
  const digits = text.length > 15 && /^[+-]?0*(\d{16,64})$/.exec(text.normalize('NFKC').replace(/[\s,']/g, ''))?.[1];
  return Boolean(digits) && String(Number(digits)) !== digits && String(BigInt(Number(digits))) !== digits;
}

/** One typed number. As in a spreadsheet, 12% is 0.12, unless the sign is the `unit` that it is typed in. */
export function parseNumber(text: string, unit = ''): number | undefined {
  const written = typedNumber(text);
  if (!written || isTooLong(text)) return undefined;
  if (!written.symbol || written.symbol === unit || !(written.symbol in SCALES)) return valueIn(unit, written);
  return Number((written.value / SCALES[written.symbol]).toPrecision(15));
}

/** One typed date or period; 2019 is a year. Undefined for 03/04/2019, which has two readings. */
export function parseDate(text: string): WrittenDate | undefined {
  const plain = text.trim();
  const digits = plain.normalize('NFKC');
  return /^(?:[12]\d{3}|\d{6}|\d{8})$/.test(digits) ? dateOfNumber(Number(digits)) : readDate(plain);
}

/** Null for an empty cell, or a missing mark outside text; undefined when the text does not fit the variable. */
export function parseCell(
  { type, unit }: Pick<Variable, 'type'> & Partial<Pick<Variable, 'unit'>>,
  text: string,
): CellValue | undefined {
  const plain = text.trim();
  if (plain === '') return null;
  if (type === 'text') return plain;
  if (isMissingMark(plain)) return null;
  return type === 'number' ? parseNumber(plain, unit) : parseDate(plain)?.value;
}
