import type { Table } from '@shared/table/table';
import { csvPieces } from './write-csv';
import { writeWhole } from './write-file';

export function writeTable(table: Table, path: string): Promise<void> {
  return writeWhole(path, csvPieces(table));
}
