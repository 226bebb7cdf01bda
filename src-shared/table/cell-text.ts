import type { CellValue } from './table';
import type { DateUnit, Variable } from './variable';

/** `YYYY-MM-DD`, with ` hh:mm:ss` for times of day. A period is its first day. */
export function isoDate(milliseconds: number, unit: DateUnit = 'day'): string {
  const iso = new Date(milliseconds).toISOString();
  return unit === 'second' ? `${iso.slice(0, 10)} ${iso.slice(11, 19)}` : iso.slice(0, 10);
}

/** A date as short as its unit allows: 2019, 2019Q1, 2019-03, 2019-03-05. */
export function periodText(milliseconds: number, unit: DateUnit = 'day'): string {
  const iso = isoDate(milliseconds, unit);
  if (unit === 'year') return iso.slice(0, 4);
  if (unit === 'quarter') return `${iso.slice(0, 4)}Q${Math.ceil(Number(iso.slice(5, 7)) / 3)}`;
  return unit === 'month' ? iso.slice(0, 7) : iso;
}

/** A cell at full precision, as it is edited, copied and exported; empty when missing. */
export function cellText({ type, dateUnit }: Pick<Variable, 'type' | 'dateUnit'>, value: CellValue): string {
  if (value === null || Number.isNaN(value)) return '';
  return type === 'date' && typeof value === 'number' ? periodText(value, dateUnit) : String(value);
}
