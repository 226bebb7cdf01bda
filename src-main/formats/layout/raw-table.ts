import type { RawCells } from '@shared/table/parse-cells';
import type { ColumnType } from '@shared/table/variable';
import { EMPTY, NUMBER, TEXT, type Grid } from '../grid';
import type { Block } from './blocks';
import { headingsOf, periodOf, type Heading } from './headings';
import { addedNames, rejoin } from './wording';

/** A column that has been found and named, but has no type yet. */
export interface RawColumn extends RawCells, Heading {
  /** The sheet row, from 1, that a cell came from. */
  place(row: number): number;
  /** Whether its first cells are mostly numbers or dates. */
  holdsFigures: boolean;
  /** Set where the type is not a matter for guessing. */
  type?: ColumnType;
  /** The unit that a cell was written in, where the column joins parts that have their own. */
  unitAt?(row: number): string;
}

export type RawTable = RawColumn[];

export const rowCountOf = (table: RawTable): number => table[0]?.numbers.length ?? 0;

export const textsOf = (column: RawColumn): string[] => Array.from(column.numbers, (_, row) => column.text(row));

export function wordsColumn(name: string, texts: string[]): RawColumn {
  const numbers = new Float64Array(texts.length).fill(NaN);
  return { name, unit: '', numbers, text: (row) => texts[row], place: (row) => row + 1, holdsFigures: false };
}

/** A column made of other columns' cells. `locate` gives nothing for a cell that is to be empty. */
export function gather(
  like: Omit<RawColumn, keyof RawCells | 'place'>,
  length: number,
  locate: (row: number) => [column: RawColumn | undefined, row: number | undefined],
): RawColumn {
  const through =
    <T>(read: (column: RawColumn, row: number) => T, empty: T) =>
    (row: number): T => {
      const [column, from] = locate(row);
      return column && from !== undefined ? read(column, from) : empty;
    };
  const numberAt = through((column, row) => column.numbers[row], NaN);
  return {
    ...like,
    numbers: new Float64Array(length).map((_, row) => numberAt(row)),
    text: through((column, row) => column.text(row), ''),
    unitAt: through((column, row) => column.unitAt?.(row) ?? column.unit, ''),
    place: through((column, row) => column.place(row), 0),
  };
}

function numbersIn({ kinds, numbers }: Grid['columns'][number], rows: number[], distinct: boolean): Float64Array {
  const [first, end] = [rows[0], rows[0] + rows.length];
  // Unbroken rows, as a large file has, share the grid's memory.
  if (distinct && rows.at(-1) === end - 1) {
    const [run, values] = [kinds.subarray(first, end), numbers.subarray(first, end)];
    for (const kind of [EMPTY, TEXT])
      for (let at = run.indexOf(kind); at >= 0; at = run.indexOf(kind, at + 1)) values[at] = NaN;
    return values;
  }
  const values = new Float64Array(rows.length);
  for (let row = 0; row < rows.length; row++) values[row] = kinds[rows[row]] === NUMBER ? numbers[rows[row]] : NaN;
  return values;
}

/** A label merged down several rows belongs to each of them. A merged figure would be counted twice, so it does not. */
function sourceRows({ panel: { grid }, rows, stub, figureColumns, firstData }: Block, column: number): number[] {
  if (column > stub && figureColumns.includes(column)) return rows;
  const origins = new Map<number, number>();
  for (const { top, bottom, left } of grid.merges) {
    if (left === column && top >= firstData) for (let row = top + 1; row <= bottom; row++) origins.set(row, top);
  }
  return origins.size === 0 ? rows : rows.map((row) => origins.get(row) ?? row);
}

function sectionColumn({ panel, rows, sections }: Block): RawColumn {
  const names = sections.map((row) => panel.texts(row).join(' '));
  let section = -1;
  const texts = rows.map((row) => {
    while (sections[section + 1] < row) section++;
    return names[section] ?? '';
  });
  const areYears = names.every((name) => periodOf(name)?.unit === 'year');
  const added = addedNames([...names, ...(areYears ? panel.texts(rows[0]) : [])].join(''));
  return wordsColumn(areYears ? added.year : added.section, texts);
}

export function rawTableOf(block: Block): RawTable {
  const { panel, wraps } = block;
  const { grid } = panel;
  const hasData = (column: number): boolean => block.rows.some((row) => grid.columns[column].kinds[row] !== EMPTY);
  const hasHeader = (column: number): boolean => block.header.some((row) => grid.columns[column].kinds[row] !== EMPTY);
  const columns = panel.columns.filter((column) => hasHeader(column) || hasData(column));
  const headings = headingsOf(block, columns);
  const figureColumns = new Set(block.figureColumns);
  const table = columns.map((column, index): RawColumn => {
    const rows = sourceRows(block, column);
    const text = (row: number): string => grid.text(rows[row], column);
    const wrapped = (row: number): string =>
      (wraps.get(rows[row]) ?? []).reduce((label, rest) => rejoin(label, grid.text(rest, column)), text(row));
    return {
      ...headings[index],
      numbers: numbersIn(grid.columns[column], rows, rows === block.rows),
      text: wraps.size > 0 ? wrapped : text,
      place: (row) => rows[row] + 1,
      holdsFigures: figureColumns.has(column),
    };
  });
  return block.sections.length > 0 ? [...table, sectionColumn(block)] : table;
}
