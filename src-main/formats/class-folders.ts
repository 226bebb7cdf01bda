import { basename, relative, sep } from 'node:path';
import { indices, thinned } from '@main/core/algebra/matrix';
import type { Monitor } from '@shared/jobs/context';
import { message, type Message } from '@shared/locales/text';
import { tableOf, textColumn, type Table } from '@shared/table/table';

const LIMITS = { previewed: 24, named: 20 };

/** Null is an empty file, and undefined one that cannot be read. */
type Cell = string | null | undefined;

export interface FolderSheet {
  table: Table;
  warnings: Message[];
  partial: boolean;
}

export interface FolderFiles {
  root: string;
  paths: string[];
  read(this: void, path: string): Promise<Buffer>;
  monitor: Monitor;
  preview: boolean;
}

/** One row for each file that gives a cell. Its class is the subfolder that holds it, and its subset the folder above. */
export async function tabulateFiles(
  { root, paths, read, monitor, preview }: FolderFiles,
  name: string,
  cellOf: (bytes: Buffer) => Cell | Promise<Cell>,
): Promise<{ table: Table; partial: boolean; skipped: { count: number; names: string[] } }> {
  const chosen = thinned(indices(paths.length), preview ? LIMITS.previewed : paths.length);
  const rows: { parts: string[]; cell: string | null }[] = [];
  const skipped: string[] = [];
  for (const index of chosen) {
    monitor.stage(message('import.reading'), index / paths.length);
    const parts = (relative(root, paths[index]) || basename(root)).split(sep);
    const cell = await read(paths[index]).then(cellOf, () => undefined);
    if (cell === undefined) skipped.push(parts.join('/'));
    else rows.push({ parts, cell });
  }
  const [classes, subsets] = [-2, -3].map((level) => rows.map(({ parts }) => parts.at(level) ?? null));
  const [files, cells] = [rows.map(({ parts }) => parts.join('/')), rows.map(({ cell }) => cell)];
  return {
    table: tableOf([
      textColumn('file', files, { role: 'id' }),
      ...(classes.some(Boolean) ? [textColumn('class', classes, { role: 'target' })] : []),
      ...(new Set(subsets).size > 1 ? [textColumn('subset', subsets, { role: 'none' })] : []),
      textColumn(name, cells),
    ]),
    partial: chosen.length < paths.length,
    skipped: { count: skipped.length, names: skipped.slice(0, LIMITS.named) },
  };
}
