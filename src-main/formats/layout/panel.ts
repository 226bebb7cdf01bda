import { isYear } from '@shared/table/column-clues';
import { readDate } from '@shared/table/parse-date';
import { isMissingMark, readNumber } from '@shared/table/parse-number';
import { squeeze } from '@shared/table/variable';
import { EMPTY, NUMBER, type Area, type Grid } from '../grid';
import { CONTINUED, RULE, UNIT_LINE } from './wording';

/** What a cell holds, as far as the layout cares. A `mark` stands for a missing figure. */
export type Sort = 'empty' | 'mark' | 'word' | 'number' | 'year' | 'date';

export const isPeriod = (sort: Sort): boolean => sort === 'year' || sort === 'date';
export const isFigure = (sort: Sort): boolean => sort === 'number' || isPeriod(sort);
const TOP_ROWS = 30;

export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset);
}

/** Some adjoining columns of a sheet, with the questions that finding a table asks of them. */
export class Panel {
  private readonly mergesByRow = new Map<number, Area[]>();

  constructor(
    readonly grid: Grid,
    readonly columns: number[],
  ) {}

  sort(row: number, column: number): Sort {
    const { kinds, numbers } = this.grid.columns[column];
    if (!kinds[row]) return 'empty';
    if (kinds[row] === NUMBER) return isYear(numbers[row]) ? 'year' : 'number';
    const text = this.grid.text(row, column);
    if (isMissingMark(text)) return 'mark';
    const written = readNumber(text, this.grid.decimalMark ?? 'point') ?? readNumber(text, 'comma');
    if (written) return isYear(written.value) && !written.power ? 'year' : 'number';
    return (readDate(text, 'dmy') ?? readDate(text, 'mdy')) ? 'date' : 'word';
  }

  /** The columns in which the row has something. */
  filled(row: number): number[] {
    return this.columns.filter((column) => this.grid.columns[column].kinds[row] !== EMPTY);
  }

  texts(row: number): string[] {
    return this.filled(row).map((column) => this.grid.text(row, column));
  }

  /** Empty, or nothing but dashes: a ruled line, or a row of units where none has one. */
  isBlank(row: number): boolean {
    const isDashes = (text: string): boolean => RULE.test(text) || (text === '-' && this.columns.length > 1);
    return this.columns.every((column) => {
      const kind = this.grid.columns[column].kinds[row];
      return kind === EMPTY || (kind !== NUMBER && isDashes(this.grid.text(row, column)));
    });
  }

  rowsFrom(first: number, count: number): number[] {
    const rows: number[] = [];
    for (let row = first; row < this.grid.rowCount && rows.length < count; row++)
      if (!this.isBlank(row)) rows.push(row);
    return rows;
  }

  mergeAt(row: number, column: number): Area | undefined {
    let merges = this.mergesByRow.get(row);
    if (!merges) {
      merges = this.grid.merges.filter(({ top, bottom }) => top <= row && row <= bottom);
      this.mergesByRow.set(row, merges);
    }
    return merges.find(({ left, right }) => left <= column && column <= right);
  }
}

/** pandas writes "Unnamed: 2" into the empty cells of a first row, which is often a title. */
export function withoutPlaceholders(grid: Grid): Grid {
  const texts = grid.rowCount > 0 ? grid.columns.map((_, column) => grid.text(0, column)) : [];
  const isPlaceholder = texts.map((text) => /^Unnamed: \d+$/.test(text));
  if (isPlaceholder.slice(1).filter(Boolean).length * 2 < Math.max(1, texts.length)) return grid;
  const columns = grid.columns.map((own, column) =>
    isPlaceholder[column] ? { ...own, kinds: own.kinds.with(0, EMPTY) } : own,
  );
  return {
    ...grid,
    columns,
    text: (row, column) => (row === 0 && isPlaceholder[column] ? '' : grid.text(row, column)),
  };
}

/** The sheet, cut wherever a continuation starts beside the table under its own title, or repeats the heading of its label column. */
export function sideBySide(sheet: Panel): Panel[] {
  const { grid, columns } = sheet;
  const top = sheet.rowsFrom(0, TOP_ROWS);
  const firstData = top.findIndex((row) => columns.some((column) => sheet.sort(row, column) === 'number'));
  if (firstData < 1) return [sheet];
  const left = Math.min(...top.slice(firstData).map((row) => sheet.filled(row)[0]));
  const tableRows = new Set(top.filter((row) => sheet.filled(row).length > 1));
  const wordsIn = (column: number, rows: number[]): string[] =>
    rows
      .filter((row) => tableRows.has(row) && sheet.sort(row, column) === 'word')
      .map((row) => grid.text(row, column))
      .filter((text) => !UNIT_LINE.test(text))
      .map(squeeze);
  const above = top.slice(0, firstData);
  const stubs = new Set(wordsIn(left, above));
  const announced = above.some((row) => sheet.texts(row).some((text) => CONTINUED.test(text)));
  const titled = sheet.filled(top[0]).length === 1 || grid.merges.length > 0;
  const isGap = (column: number): boolean => top.every((row) => sheet.sort(row, column) === 'empty');

  const starts = [columns[0]];
  for (const column of columns.slice(0, -1)) {
    if (column < Math.max(left, starts.at(-1) ?? 0) + 2) continue;
    const words = wordsIn(column, announced ? top.slice(0, firstData + 3) : above);
    const repeatsStub = words.some((word) => stubs.has(word)) && (announced || titled || isGap(column - 1));
    const isAnnounced = above.some((row) => CONTINUED.test(grid.text(row, column))) && isGap(column - 1);
    if (repeatsStub || (isAnnounced && wordsIn(column, top.slice(firstData)).length > 1)) starts.push(column);
  }
  if (starts.length === 1) return [sheet];
  return starts.map((start, index) => new Panel(grid, range(start, (starts[index + 1] ?? columns.length) - 1)));
}
