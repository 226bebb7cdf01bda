import type { ListRequest } from '@main/formats/list-tables';
import type { PreviewRequest } from '@main/formats/preview';
import type { ImportedTable } from '@main/formats/read-table';
import type { ImportOptions, Source } from '@shared/import/options';
import type { ImportPreview, ListedTable } from '@shared/import/preview';
import type { Monitor } from '@shared/jobs/context';
import type { Language } from '@shared/locales/text';
import type { Table } from '@shared/table/table';

/** Several sources are stacked into one table. */
export async function readTable(
  { path, options }: { path: Source | Source[]; options: ImportOptions },
  monitor: Monitor,
): Promise<ImportedTable> {
  return (await import('@main/formats/read-table')).readTable(path, options, monitor);
}

export async function previewTable(request: PreviewRequest, monitor: Monitor): Promise<ImportPreview> {
  return (await import('@main/formats/preview')).previewImport(request, monitor);
}

export async function listTables(request: ListRequest, monitor: Monitor): Promise<ListedTable[]> {
  return (await import('@main/formats/list-tables')).listTables(request, monitor);
}

export async function writeTable({
  table,
  path,
  language,
}: {
  table: Table;
  path: string;
  language: Language;
}): Promise<void> {
  await (await import('@main/formats/write-table')).writeTable(table, path, language);
}
