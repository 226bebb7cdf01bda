import type { ImportedTable } from '@main/formats/read-table';
import type { ImportOptions } from '@shared/import/options';
import type { ImportPreview } from '@shared/ipc/import-requests';
import type { Monitor } from '@shared/jobs/context';
import { rowsWhere, takeRows } from '@shared/table/rows';
import type { Table } from '@shared/table/table';

interface Source {
  path: string;
  options: ImportOptions;
}

const PREVIEW_ROWS = 50;

export async function readTable({ path, options }: Source, monitor: Monitor): Promise<ImportedTable> {
  return (await import('@main/formats/read-table')).readTable(path, options, monitor);
}

export async function previewTable(source: Source, monitor: Monitor): Promise<ImportPreview> {
  const { table, ...details } = await readTable(source, monitor);
  const sample = takeRows(
    table,
    rowsWhere(Math.min(table.rowCount, PREVIEW_ROWS), () => true),
  );
  return { ...details, rowCount: table.rowCount, sample };
}

export async function writeTable({ table, path }: { table: Table; path: string }): Promise<void> {
  await (await import('@main/formats/write-table')).writeTable(table, path);
}
