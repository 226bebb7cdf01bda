import type { ImportOptions, Source } from '@shared/import/options';
import type { LinedUp } from '@shared/import/preview';
import type { Monitor } from '@shared/jobs/context';
import { message, type Message } from '@shared/locales/text';
import { matchSentences } from '@shared/regions/match-regions';
import { withOneNameEach } from '@shared/regions/unit-names';
import { findStructure, withStructure } from '@shared/structure/find-structure';
import {
  choiceOf,
  NO_STRUCTURE,
  renamedIn,
  STRUCTURE_PARTS,
  withinColumns,
  type StructureChoice,
} from '@shared/structure/structure';
import type { Table } from '@shared/table/table';
import type { LeftOut } from './layout/left-out';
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
  /** What the choice of data rows left out of that sheet. */
  leftOut?: LeftOut;
  /** How the columns of stacked tables were matched. */
  lineUp?: LinedUp;
  /** How many numbers on the sheets are neither in the table nor in its header. */
  numbersLeftOut?: number;
  warnings: Message[];
}

function sharedStart(names: string[]): string {
  let length = 0;
  while (length < names[0].length && names.every((name) => name[length] === names[0][length])) length++;
  return length === names[0].length ? names[0] : names[0].slice(0, length).replace(/[\d\s_(（.-]+$/, '') || names[0];
}

export function combineParts(parts: Part[], options: ImportOptions): ImportedTable {
  const [{ source, sheet, table, warnings, layout }] = parts;
  const sheetRows = 'grid' in sheet ? sheet.grid.rowCount : undefined;
  const numbersLeftOut = parts.reduce((count, part) => count + (part.layout?.numbersLeftOut ?? 0), 0);
  const about = { numbersLeftOut, sheets: source.sheets, sheetRows, leftOut: layout?.leftOut };
  if (parts.length === 1) return { ...about, name: source.name, table, warnings };
  const stacked = stackParts(parts, options);
  const ownWarnings = parts.flatMap(({ label, warnings: texts }) =>
    texts.map((text) => (text.key === 'import.emptyParts' ? text : message('stack.inPart', { part: label, text }))),
  );
  return {
    ...about,
    name: sharedStart(parts.map((part) => part.source.name)),
    table: stacked.table,
    lineUp: stacked.lineUp,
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

function withMatches(table: Table, { matches }: ImportOptions): Table {
  const matched = withEarlierNames(table, matches);
  const structure =
    table.structure &&
    table.columns.reduce((own, { name }, at) => renamedIn(own, name, matched.columns[at].name), table.structure);
  return matches?.length ? { ...matched, structure } : table;
}

/** Whether the file's word on its structure and roles is the last, and fits its columns. */
function isSettled([{ sheet }, ...others]: Part[], { structure, columns }: Table, options: ImportOptions): boolean {
  const isOverruled = options.columnTypes?.length || STRUCTURE_PARTS.some((part) => options[part]);
  if (others.length > 0 || isOverruled || !structure || !('table' in sheet && sheet.isSettled)) return false;
  const fits = (own: string): boolean =>
    columns.some(({ name, type }) => name === own && (name !== structure.weight || type === 'number'));
  return withinColumns(structure, fits) === structure;
}

/** Reads a file or pasted text. Several sources, or several sheets in `options.stack`, are stacked into one table. */
export async function readTable(
  source: Source | Source[],
  options: ImportOptions,
  monitor: Monitor,
): Promise<ImportedTable> {
  const parts = await readParts([source].flat(), options, monitor);
  const imported = combineParts(
    parts.map((part) => ({ ...part, table: withMatches(part.table, options) })),
    options,
  );
  if (isSettled(parts, imported.table, options)) return imported;
  const { table, matches } = withOneNameEach(structured(imported.table, options));
  return { ...imported, table, warnings: [...imported.warnings, ...matchSentences(matches)] };
}
