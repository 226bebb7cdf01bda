import type { ImportOptions, Source } from '@shared/import/options';
import type { Monitor } from '@shared/jobs/context';
import { message, type Message } from '@shared/locales/text';
import { findStructure, withStructure } from '@shared/structure/find-structure';
import { choiceOf, NO_STRUCTURE, STRUCTURE_PARTS, type StructureChoice } from '@shared/structure/structure';
import type { Table } from '@shared/table/table';

import { withEarlierNames } from './matched-names';
import { readParts, type Part } from './read-parts';
import { stackParts } from './stack';

export interface ImportedTable {
  /** A name for the dataset. */
  name: string;
  table: Table;
  sheets: string[];
  /** The length of the first sheet that was read, from its top to its last footnote. */
  sheetRows?: number;
  warnings: Message[];
}

function sharedStart(names: string[]): string {
  let length = 0;
  while (length < names[0].length && names.every((name) => name[length] === names[0][length])) length++;
  return length === names[0].length ? names[0] : names[0].slice(0, length).replace(/[\d\s_(（.-]+$/, '') || names[0];
}

export function combineParts(parts: Part[]): ImportedTable {
  const [{ source, sheet, table, warnings }] = parts;
  const sheetRows = 'grid' in sheet ? sheet.grid.rowCount : undefined;
  if (parts.length === 1) return { name: source.name, table, sheets: source.sheets, sheetRows, warnings };
  const stacked = stackParts(parts);
  const ownWarnings = parts.flatMap(({ label, warnings: texts }) =>
    texts.map((text) => (text.key === 'import.emptyParts' ? text : message('stack.inPart', { part: label, text }))),
  );
  return {
    name: sharedStart(parts.map((part) => part.source.name)),
    table: stacked.table,
    sheets: source.sheets,
    sheetRows,
    warnings: [...stacked.mismatches, ...ownWarnings],
  };
}

/** The user's word comes before the file's, as that of a .sav file on its weight, and both before what is found. */
function structured(table: Table, options: ImportOptions): Table {
  const stated = choiceOf(table.structure ?? NO_STRUCTURE);
  const taken = STRUCTURE_PARTS.flatMap((part) => options[part] ?? []);
  const choice: StructureChoice = {};
  for (const part of STRUCTURE_PARTS) {
    const isStated =
      (stated[part].length > 0 || table.structure?.chosen) && !stated[part].some((name) => taken.includes(name));
    choice[part] = options[part] ?? (isStated ? stated[part] : undefined);
  }
  return withStructure(table, findStructure(table, choice));
}

/** Reads a file or pasted text. Several sources, or several sheets in `options.stack`, are stacked into one table. */
export async function readTable(
  source: Source | Source[],
  options: ImportOptions,
  monitor: Monitor,
): Promise<ImportedTable> {
  const parts = await readParts([source].flat(), options, monitor);
  const imported = combineParts(
    parts.map((part) => ({ ...part, table: withEarlierNames(part.table, options.matches) })),
  );
  return { ...imported, table: structured(imported.table, options) };
}
