import { isoDate, periodText } from '@shared/table/cell-text';
import { DAY_MS, SERIAL_OF_1970 } from '@shared/table/parse-date';
import { decimalEvidence, readNumber, type DecimalMark } from '@shared/table/parse-number';
import { checkTableSize } from '@shared/table/table';
import { movePoint } from '@shared/table/units';
import type { CellObject, Range } from '@e965/xlsx';
import { clockTime } from '../clock-time';
import { emptyColumn, NUMBER, sampleTexts, TEXT, type Grid, type GridColumn } from '../grid';

export const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_SERIAL = 2_958_465;
/** A format may show only the time of a date. No duration runs to 27 years. */
const FIRST_TIMESTAMP = 10_000;

type Spelling = (value: number) => string | undefined;

/** A format without its literal text, colours and conditions. */
const codesOf = (format: CellObject['z'] = ''): string =>
  String(format)
    .replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, '')
    .toLowerCase();

/** How a number format changes what a number means: it may be a date, a time or a code with leading zeros. */
function spellingOf(format: string, date1904: boolean): Spelling | undefined {
  if (/^0{2,}$/.test(format)) {
    return (value) =>
      /^\d+$/.test(String(value)) && value < 10 ** (format.length - 1)
        ? String(value).padStart(format.length, '0')
        : undefined;
  }
  const codes = codesOf(format);
  if (!/[ymdhs]/.test(codes)) return undefined;
  const isTime = !/[yd]/.test(codes) && /[hs]/.test(codes);
  return (serial) => {
    if (isTime && (codes.includes('[') || serial < FIRST_TIMESTAMP)) return clockTime(serial * DAY_MS);
    if (!(serial >= 0 && serial <= LAST_SERIAL - DAYS_FROM_1900_TO_1904)) return undefined;
    // Excel counts a 29 February 1900 that never was.
    const days = serial + (date1904 ? DAYS_FROM_1900_TO_1904 : serial < 60 ? 1 : 0) - SERIAL_OF_1970;
    const time = Math.round((days * DAY_MS) / 1000) * 1000;
    if (isTime || time % DAY_MS !== 0) return isoDate(time, 'second');
    return periodText(time, !codes.includes('d') && new Date(time).getUTCDate() === 1 ? 'month' : 'day');
  };
}

/** What a cell holds, with its number format. */
export type CellVisitor = (row: number, column: number, value: string | number, format: CellObject['z']) => void;

export interface Sheet {
  visitCells(this: void, visit: CellVisitor): void;
  merges: Range[];
  uncalculated?: number;
}

/** A workbook of any format. */
export interface Book {
  sheets: { name: string; isHidden: boolean; read(): Sheet }[];
  date1904: boolean;
}

const isBlank = (value: string | number): boolean =>
  typeof value === 'string' ? value.trim() === '' : !Number.isFinite(value);

/** Excel stores 2% as 0.02, so a 3% that was typed as text among such cells is 0.03. */
function asShares({ kinds, numbers }: GridColumn, texts: string[]): void {
  texts.forEach((text, row) => {
    const written = readNumber(text, 'point');
    if (written?.symbol === '%') [kinds[row], numbers[row]] = [NUMBER, movePoint(written.value, -2)];
  });
}

/** Sized by the cells that hold something, since formatting often runs to the sheet's far corner. */
export function sheetGrid(
  { visitCells, merges, uncalculated }: Sheet,
  date1904: boolean,
  decimalMark?: DecimalMark,
): Grid {
  let [rowCount, columnCount] = [0, 0];
  visitCells((row, column, value) => {
    if ((row < rowCount && column < columnCount) || isBlank(value)) return;
    rowCount = Math.max(rowCount, row + 1);
    columnCount = Math.max(columnCount, column + 1);
  });
  checkTableSize(rowCount, columnCount);

  const columns = Array.from({ length: columnCount }, () => emptyColumn(rowCount));
  const texts: (string[] | undefined)[] = [];
  const spellings = new Map<CellObject['z'], Spelling | null>();
  const spelt = (value: number, format: CellObject['z']): string | undefined => {
    let spelling = spellings.get(format);
    if (spelling === undefined) spellings.set(format, (spelling = spellingOf(String(format ?? ''), date1904) ?? null));
    return spelling?.(value);
  };
  const formats: CellObject['z'][] = [];
  const percentColumns = new Set<number>();
  const monthRows: Map<CellObject['z'], number[]>[] = columns.map(() => new Map());
  const dayFormats: Set<CellObject['z']>[] = columns.map(() => new Set());
  visitCells((row, column, value, format) => {
    if (isBlank(value)) return;
    const text = typeof value === 'string' ? value.trim() : spelt(value, format);
    columns[column].kinds[row] = text === undefined ? NUMBER : TEXT;
    if (text === undefined) columns[column].numbers[row] = value as number;
    else (texts[column] ??= new Array<string>(rowCount))[row] = text;
    if (text === undefined && format !== formats[column] && codesOf((formats[column] = format)).includes('%'))
      percentColumns.add(column);
    if (typeof value === 'string' || text?.[4] !== '-') return;
    if (text.length > 'YYYY-MM'.length) dayFormats[column].add(format);
    else if (!monthRows[column].get(format)?.push(row)) monthRows[column].set(format, [row]);
  });
  // Where a format shows only the month of dates that fall on any day, the 1st is one more day.
  texts.forEach((own, column) => {
    for (const format of dayFormats[column]) for (const row of monthRows[column].get(format) ?? []) own![row] += '-01';
    for (const [format, rows] of monthRows[column])
      if (!codesOf(format).includes('m') && rows.every((row) => /^\d+-01$/.test(own![row])))
        for (const row of rows) own![row] = own![row].replace('-01', '年');
  });
  for (const column of percentColumns) asShares(columns[column], texts[column] ?? []);
  const grid: Grid = {
    rowCount,
    columns,
    uncalculated,
    text: (row, column) =>
      columns[column]?.kinds[row] === NUMBER ? String(columns[column].numbers[row]) : (texts[column]?.[row] ?? ''),
    merges: merges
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
