// Workbooks that SheetJS reads: every kind but .xlsx.
import { CFB, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { isoDate } from '@shared/table/cell-text';
import type { Book, Sheet } from './sheet-grid';

function valueOf(cell: CellObject | undefined): string | number {
  if (cell?.v === undefined || cell.v === null) return '';
  if (cell.t === 'e') return '#N/A';
  if (typeof cell.v === 'boolean') return cell.v ? 'TRUE' : 'FALSE';
  return cell.v instanceof Date ? isoDate(cell.v.getTime(), 'second') : cell.v;
}

function sheetOf(sheet: WorkSheet = {}): Sheet {
  const rows = (sheet['!data'] ?? []) as (CellObject[] | undefined)[];
  return {
    merges: sheet['!merges'] ?? [],
    visitCells: (visit) =>
      rows.forEach((cells, row) => cells?.forEach((cell, column) => visit(row, column, valueOf(cell), cell?.z))),
  };
}

export function libraryBook({ SheetNames, Sheets, Workbook }: WorkBook): Book {
  return {
    date1904: Boolean(Workbook?.WBProps?.date1904),
    sheets: SheetNames.map((name, index) => ({
      name,
      isHidden: Boolean(Workbook?.Sheets?.[index]?.Hidden),
      read: () => sheetOf(Sheets[name]),
    })),
  };
}

/** An archive of these parts, uncompressed, so that the library unpacks nothing that was not held to the limits. */
export function storedArchive(parts: [name: string, content: Buffer][]): Buffer {
  const container: unknown = CFB.utils.cfb_new();
  for (const [name, content] of parts) CFB.utils.cfb_add(container, name, content, { unsafe: true });
  return CFB.write(container, { type: 'buffer', fileType: 'zip' }) as Buffer;
}
