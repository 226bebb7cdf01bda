import { isoDate, periodText } from '@shared/table/cell-text';
import { DAY_MS, SERIAL_OF_1970 } from '@shared/table/parse-date';
import { decimalEvidence, type DecimalMark } from '@shared/table/parse-number';
import { checkTableSize } from '@shared/table/table';
import type { CellObject, WorkSheet } from '@e965/xlsx';
import { clockTime } from '../clock-time';
import { emptyColumn, NUMBER, sampleTexts, TEXT, type Grid } from '../grid';

const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_SERIAL = 2_958_465;

type Spelling = (value: number) => string | undefined;

/** How a number format changes what a number means: it may be a date, a time or a code with leading zeros. */
function spellingOf(format: string, date1904: boolean): Spelling | undefined {
  if (/^0{2,}$/.test(format)) {
    return (value) =>
      /^\d+$/.test(String(value)) && value < 10 ** (format.length - 1)
        ? String(value).padStart(format.length, '0')
        : undefined;
  }
  const codes = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, '').toLowerCase();
  if (!/[ymdhs]/.test(codes)) return undefined;
  if (!/[yd]/.test(codes) && /[hs]/.test(codes)) return (value) => clockTime(value * DAY_MS);
  return (serial) => {
    if (!(serial >= 0 && serial <= LAST_SERIAL - DAYS_FROM_1900_TO_1904)) return undefined;
    // Excel counts a 29 February 1900 that never was.
    const days = serial + (date1904 ? DAYS_FROM_1900_TO_1904 : serial < 60 ? 1 : 0) - SERIAL_OF_1970;
    const time = Math.round((days * DAY_MS) / 1000) * 1000;
    if (time % DAY_MS !== 0) return isoDate(time, 'second');
    return periodText(time, !codes.includes('d') && new Date(time).getUTCDate() === 1 ? 'month' : 'day');
  };
}

function contentReader(date1904: boolean): (cell: CellObject | undefined) => string | number {
  const spellings = new Map<CellObject['z'], Spelling | undefined>();
  return (cell) => {
    if (cell?.v === undefined || cell.v === null) return '';
    if (cell.t === 'e') return '#N/A';
    if (typeof cell.v === 'boolean') return cell.v ? 'TRUE' : 'FALSE';
    if (cell.v instanceof Date) return isoDate(cell.v.getTime(), 'second');
    if (typeof cell.v === 'string') return cell.v.trim();
    if (!Number.isFinite(cell.v)) return '';
    if (!spellings.has(cell.z)) spellings.set(cell.z, spellingOf(String(cell.z ?? ''), date1904));
    return spellings.get(cell.z)?.(cell.v) ?? cell.v;
  };
}

/** Sized by the cells that hold something, since formatting often runs to the sheet's far corner. */
export function sheetGrid(sheet: WorkSheet, date1904: boolean, decimalMark?: DecimalMark): Grid {
  const rows = (sheet['!data'] ?? []) as (CellObject[] | undefined)[];
  const contentOf = contentReader(date1904);
  let [rowCount, columnCount] = [0, 0];
  rows.forEach((cells, row) => {
    const width = (cells?.findLastIndex((cell) => contentOf(cell) !== '') ?? -1) + 1;
    if (width > 0) [rowCount, columnCount] = [row + 1, Math.max(columnCount, width)];
  });
  checkTableSize(rowCount, columnCount);

  const columns = Array.from({ length: columnCount }, () => emptyColumn(rowCount));
  rows.forEach((cells, row) =>
    cells?.forEach((cell, column) => {
      const content = contentOf(cell);
      if (content === '') return;
      columns[column].kinds[row] = typeof content === 'number' ? NUMBER : TEXT;
      if (typeof content === 'number') columns[column].numbers[row] = content;
    }),
  );
  const grid: Grid = {
    rowCount,
    columns,
    text: (row, column) => String(contentOf(rows[row]?.[column])),
    merges: (sheet['!merges'] ?? [])
      .filter(({ s }) => s.r < rowCount && s.c < columnCount)
      .map(({ s, e }) => ({
        top: s.r,
        left: s.c,
        bottom: Math.min(e.r, rowCount - 1),
        right: Math.min(e.c, columnCount - 1),
      })),
  };
  return { ...grid, decimalMark: decimalMark ?? decimalEvidence(sampleTexts(grid)).mark };
}
