// Sheets that only speak of a workbook's tables, and would pass for one.
import type { NumericColumn, Table } from '@shared/table/table';
import type { GridTable } from './grid-table';

const MOST_COVER_ROWS = 50;
const CONTENTS_NAME = /^(?:index|(?:table of )?contents|toc|metadata|inhalt\w*|目录|目次|索引)$/i;
const COVER_NAME =
  /^(?:read\s*me|notes?|about|cover|front ?page|intro(?:duction)?|info|instructions|(?:\S\S)?说明|封面|备注)$/i;

export const isAllText = ({ columns }: Table): boolean => columns.every(({ type }) => type === 'text');

/** A sheet called Index may also hold a price index. */
function isContents(sheetName: string, { columns }: Table, { blocks }: GridTable): boolean {
  const numbers = columns.filter((column): column is NumericColumn => column.type === 'number');
  if (!CONTENTS_NAME.test(sheetName) || numbers.length * 2 > columns.length || columns[0].type === 'date') return false;
  return blocks[0].header.length === 0 || !numbers.some(({ values }) => values.some((value) => value % 1));
}

/** Lines of text, hardly ever two on a row. */
function isProse(table: Table): boolean {
  if (!isAllText(table)) return false;
  if (table.columns.length === 1) return table.rowCount <= MOST_COVER_ROWS;
  const filled = table.columns.flatMap(({ values }) => [...values].filter((value) => value !== null));
  return filled.length < 1.25 * table.rowCount;
}

/** A setting or two, among more lines of instructions. */
const isForm = ({ rowCount, notes = [] }: Table, { blocks }: GridTable): boolean =>
  blocks[0].header.length === 0 && rowCount < Math.min(3, notes.length);

export function isCover(sheetName: string, table: Table, layout?: GridTable): boolean {
  if (!layout) return false;
  const isSoNamed = COVER_NAME.test(sheetName.trim()) && table.rowCount <= MOST_COVER_ROWS;
  return isSoNamed || isContents(sheetName.trim(), table, layout) || isProse(table) || isForm(table, layout);
}
