import type { CellRole, SheetCell, SheetSample } from '@shared/import/preview';
import { NUMBER, type Grid } from './grid';
import type { Block } from './layout/blocks';
import { range } from './layout/panel';

export const SHOWN = { firstRows: 150, lastRows: 20, columns: 40, characters: 200 };

/** The first rows and the last, where totals and footnotes are. */
export function shownRows(rowCount: number, partial: boolean): number[] {
  const first = range(0, Math.min(rowCount, SHOWN.firstRows) - 1);
  return partial ? first : [...first, ...range(Math.max(first.length, rowCount - SHOWN.lastRows), rowCount - 1)];
}

function rolesOf(block: Block, totals: Set<string>): Map<number, CellRole> {
  const { panel, stub } = block;
  const isTotal = (row: number): boolean =>
    [stub, stub + 1].some((column) => totals.has(panel.grid.text(row, column).replace(/\s/g, '')));
  const rows: [CellRole, number[]][] = [
    ['title', block.titles],
    ['header', [...block.header, ...block.repeatedHeaders, ...block.sections]],
    ['data', [...block.rows, ...[...block.wraps.values()].flat()]],
    ['total', totals.size > 0 ? block.rows.filter(isTotal) : []],
    ['note', block.notes],
  ];
  return new Map(rows.flatMap(([role, list]) => list.map((row) => [row, role] as const)));
}

export function sampleSheet(grid: Grid, blocks: Block[], totalLabels: string[], partial: boolean): SheetSample {
  const columnCount = Math.min(grid.columns.length, SHOWN.columns);
  const totals = new Set(totalLabels.map((label) => label.replace(/\s/g, '')));
  const roles = blocks.map((block) => rolesOf(block, totals));

  const cellsOf = (row: number): SheetCell[] => {
    const owners = blocks.filter((_, index) => roles[index].has(row));
    const cells: SheetCell[] = [];
    for (let column = 0; column < columnCount; column++) {
      const block = owners.find(({ panel }) => panel.columns.includes(column));
      const isNumber = grid.columns[column].kinds[row] === NUMBER;
      const ofRow = block && roles[blocks.indexOf(block)].get(row);
      const role = isNumber && (!ofRow || ofRow === 'title' || ofRow === 'note') ? 'leftOut' : ofRow;
      const text = grid.text(row, column).slice(0, SHOWN.characters);
      const last = cells.at(-1);
      // As in a spreadsheet, a line of text runs on over the empty cells beside it.
      const runsOn =
        role === 'title' || role === 'note' || (block?.panel.mergeAt(row, column)?.left ?? column) < column;
      if (last && text === '' && runsOn && last.role === role) last.span++;
      else cells.push({ text, role, span: 1, isNumber });
    }
    return cells;
  };
  return {
    columnCount,
    rows: shownRows(grid.rowCount, partial).map((row) => ({ number: row + 1, cells: cellsOf(row) })),
  };
}
