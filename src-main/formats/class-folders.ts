import { basename, relative, sep } from 'node:path';
import { SUBSET_NAMES } from '@main/modelling/validation/plan';
import { indices, thinned } from '@shared/arrays/indices';
import type { Monitor } from '@shared/jobs/context';
import { message, type Message } from '@shared/locales/text';
import { readDate } from '@shared/table/parse-date';
import { tableOf, textColumn, type Table } from '@shared/table/table';

const LIMITS = { previewed: 24, named: 20, readAhead: 8 };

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

const isSubset = (name: string): boolean => Object.values(SUBSET_NAMES).some((pattern) => pattern.test(name));

/** Such as 1月 or 2024-03: when the pictures were taken, not what they show. */
const isBatch = (name: string): boolean =>
  /^(?:\d\d?月|第.{1,3}批|batch\W?\d+)$/i.test(name) || (!/^\d+$/.test(name) && readDate(name) !== undefined);

/**
 * Each file's subset and class, from the folders that lead to it. Folders that wrap all the classes do not count, and
 * neither do those inside a class.
 */
function placesOf(trails: string[][]): { subset: string | null; label: string | null }[] {
  const nested = trails.filter((trail) => trail.length > 0);
  const wraps = (at: number): boolean =>
    nested.some((trail) => trail.length > at + 1) && nested.every((trail) => trail[at] === nested[0][at]);
  let top = 0;
  while (wraps(top)) top++;
  // A class may itself be called "test", so subsets have classes inside them: named as subsets, or with the same classes.
  const deep = nested.filter((trail) => trail.length > top + 1);
  const namesakes = [...Map.groupBy(deep, (trail) => trail[top + 1]).values()];
  const recur = namesakes.some((group) => group.some((trail) => trail[top] !== group[0][top]));
  const hasSubsets =
    deep.some((trail) => isSubset(trail[top])) ||
    (recur && deep.length === nested.length && !deep.every((trail) => isBatch(trail[top + 1])));
  return trails.map((trail) => ({
    subset: (hasSubsets ? trail.at(top) : null) ?? null,
    label: trail.at(top + Number(hasSubsets)) ?? null,
  }));
}

/** One row for each file that gives a cell. */
export async function tabulateFiles(
  { root, paths, read, monitor, preview }: FolderFiles,
  name: string,
  cellOf: (bytes: Buffer) => Cell | Promise<Cell>,
): Promise<{ table: Table; partial: boolean; skipped: { count: number; names: string[] } }> {
  const chosen = thinned(indices(paths.length), preview ? LIMITS.previewed : paths.length);
  const rows: { parts: string[]; cell: string | null }[] = [];
  const skipped: string[] = [];
  const reading: Promise<Buffer | undefined>[] = [];
  let asked = 0;
  for (const index of chosen) {
    // Each file takes several trips to the disk, which can overlap.
    while (reading.length < LIMITS.readAhead && asked < chosen.length)
      reading.push(read(paths[chosen[asked++]]).catch(() => undefined));
    monitor.stage(message('import.reading'), index / paths.length);
    const parts = (relative(root, paths[index]) || basename(root)).split(sep);
    const bytes = await reading.shift();
    const cell = bytes && (await cellOf(bytes));
    if (cell === undefined) skipped.push(parts.join('/'));
    else rows.push({ parts, cell });
  }
  const places = placesOf(rows.map(({ parts }) => parts.slice(0, -1)));
  const [classes, subsets] = [places.map(({ label }) => label), places.map(({ subset }) => subset)];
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
