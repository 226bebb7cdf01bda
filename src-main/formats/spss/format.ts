// The SPSS system file, as documented in the GNU PSPP developers' guide.
import type { DateUnit, Level, Role } from '@shared/table/variable';

export const RECORD = { variable: 2, valueLabels: 3, labelledVariables: 4, document: 6, extension: 7, end: 999 };
export const EXTENSION = {
  integers: 3,
  floats: 4,
  display: 11,
  longNames: 13,
  veryLongStrings: 14,
  fileAttributes: 17,
  attributes: 18,
  encoding: 20,
  longStringLabels: 21,
  longStringMissing: 22,
};
export const COMPRESSION = { none: 0, bytecode: 1, zlib: 2 };

/** A case is a row of 8-byte slots. */
export const SLOT = 8;
/** Marks a slot that carries on the string before it. */
export const CONTINUATION = -1;
export const SYSTEM_MISSING = -Number.MAX_VALUE;
export const LOWEST = -1.7976931348623155e308;
export const DOCUMENT_LINE = 80;

/** A longer string is stored as several variables. Each holds 255 bytes, though they are counted by 252. */
export const SEGMENT = { holds: 255, countsAs: 252 };

/** Dates are seconds since 14 October 1582. */
export const EPOCH_MS = Date.UTC(1582, 9, 14);

export const FORMAT = { text: 1, number: 5, dateTime: 22, month: 28, quarter: 29, sortableDate: 39 };
export const TIME_FORMATS = [21, 25, 40];
export const DATE_FORMATS = new Map<number, DateUnit>([
  ...[20, 23, 24, 30, 38, FORMAT.sortableDate].map((format): [number, DateUnit] => [format, 'day']),
  [FORMAT.dateTime, 'second'],
  [41, 'second'],
  [FORMAT.month, 'month'],
  [FORMAT.quarter, 'quarter'],
]);

/** By their codes in the file. */
export const MEASURES: (Level | undefined)[] = [undefined, 'nominal', 'ordinal', 'scale'];
export const ROLE_CODES: Role[] = ['input', 'target', 'input', 'none', 'none', 'none'];

export const slotsFor = (width: number): number => Math.max(1, Math.ceil(width / SLOT));

export function segmentWidths(width: number): number[] {
  if (width <= SEGMENT.holds) return [width];
  const count = Math.ceil(width / SEGMENT.countsAs);
  return Array.from({ length: count }, (_, index) =>
    index < count - 1 ? SEGMENT.holds : width - index * SEGMENT.countsAs,
  );
}
