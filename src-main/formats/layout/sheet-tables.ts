// The separate tables of one sheet.
import { UserError } from '@shared/errors';
import type { ImportOptions } from '@shared/import/options';
import type { Grid } from '../grid';
import { findBlocks, type Block } from './blocks';
import { joinBlocks } from './continuations';
import { statedUnit } from './notes';
import { withoutPlaceholders } from './panel';
import type { RawTable } from './raw-table';

export interface SheetTable {
  table: RawTable;
  /** The printed parts that it was joined from. */
  blocks: Block[];
}

const MOST_TABLES = 50;

export const hasRows = ({ rows }: Block): boolean => rows.length > 0;

/** The main table first, each with its continuations. A block without rows goes with the first. */
function tablesAmong(found: Block[]): SheetTable[] {
  const tables: SheetTable[] = [];
  let rest = found;
  while (rest.some(hasRows) && tables.length < MOST_TABLES) {
    const filled = rest.filter(hasRows);
    const { table, unrelated } = joinBlocks(filled, (block) => statedUnit(block) ?? statedUnit(filled[0]) ?? '');
    tables.push({ table, blocks: rest.filter((block) => !unrelated.includes(block)) });
    rest = rest.filter((block) => unrelated.includes(block));
  }
  return tables;
}

/** `continuations` gives the later sheets on which a printed table goes on. */
export function sheetTables(grid: Grid, rows: ImportOptions, continuations?: () => Grid[]): SheetTable[] {
  const found = findBlocks(withoutPlaceholders(grid), rows);
  if (found[0]?.plain === false) found.push(...(continuations?.() ?? []).flatMap((later) => findBlocks(later, {})));
  return tablesAmong(found);
}

/** The table that the options ask for, and the others. Any choice of rows applies to that table. */
export function chooseTable(
  grid: Grid,
  options: ImportOptions,
  continuations?: () => Grid[],
): SheetTable & { others: SheetTable[] } {
  const { sheetTable = 1, headerRows, dataRows } = options;
  const tables = sheetTables(grid, sheetTable === 1 ? options : {}, continuations);
  if (tables.length === 0) throw new UserError('import.empty');
  const chosen = tables.at(sheetTable - 1);
  if (!chosen) throw new UserError('import.noSuchTable', { number: sheetTable, count: tables.length });
  const others = tables.filter((table) => table !== chosen);
  if (sheetTable === 1 || (headerRows === undefined && !dataRows)) return { ...chosen, others };
  const [cut] = tablesAmong(findBlocks(grid, options, chosen.blocks[0]));
  if (!cut) throw new UserError('import.empty');
  return { ...cut, others };
}
