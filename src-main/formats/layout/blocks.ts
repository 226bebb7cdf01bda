import type { ImportOptions } from '@shared/import/options';
import { squeeze } from '@shared/table/variable';
import { NUMBER, TEXT, type Grid } from '../grid';
import { findHead, type Head } from './head';
import { isFigure, Panel, range, sideBySide } from './panel';
import { isPartOfYear } from './row-labels';
import { CONTINUED, NOTE_HEADING, NOTE_SIGN, TABLE_NUMBER, UNIT_LINE } from './wording';

/** One printed table. A sheet has several when the table is continued below or beside itself. */
export interface Block extends Head {
  panel: Panel;
  rows: number[];
  /** Rows that hold only the rest of a label, by the data row that they belong to. */
  wraps: Map<number, number[]>;
  /** Rows that name the data rows under them. */
  sections: number[];
  repeatedHeaders: number[];
  notes: number[];
  /** Where the next table starts, if one does. */
  next?: number;
}

const MOST_BLOCKS = 500;

/** Walks down from the header. Rows without figures wait until what follows shows what they are. */
class BodyReader {
  private readonly block: Block;
  private readonly grid: Grid;
  private readonly figureKinds: Uint8Array[];
  private readonly stubCaptions: Set<string>;
  private waiting: number[] = [];

  constructor(
    private readonly panel: Panel,
    head: Head,
  ) {
    this.block = { ...head, panel, rows: [], wraps: new Map(), sections: [], repeatedHeaders: [], notes: [] };
    this.grid = panel.grid;
    this.figureKinds = head.figureColumns.map((column) => this.grid.columns[column].kinds);
    this.stubCaptions = new Set(head.header.map((row) => squeeze(this.grid.text(row, head.stub))).filter(Boolean));
  }

  /** Most rows of a large file are settled here, from their kinds alone. */
  private isSurelyData(row: number): boolean {
    let numbers = 0;
    for (const kinds of this.figureKinds) if (kinds[row] === NUMBER && ++numbers === 2) break;
    if (numbers < Math.min(2, this.figureKinds.length) || numbers === 0) return false;
    if (this.grid.columns[this.block.stub].kinds[row] !== TEXT) return true;
    // Years after a caption may be the header again.
    const last = this.block.figureColumns.findLast((column) => this.grid.columns[column].kinds[row] === NUMBER);
    return this.panel.sort(row, last!) === 'number';
  }

  private hasValues(row: number): boolean {
    const { figureColumns, width } = this.block;
    const cells = this.panel.filled(row);
    if (cells.length <= 2 && cells.length < width && NOTE_HEADING.test(this.grid.text(row, cells[0]))) return false;
    if (figureColumns.length === 0) return cells.length > 1;
    return figureColumns.some((column) => isFigure(this.panel.sort(row, column)));
  }

  private repeatsHeader(row: number): boolean {
    const { header, stub, width } = this.block;
    if (width === 1 || this.grid.text(row, stub) !== this.grid.text(header[0] ?? row, stub)) return false;
    return header.length === 1 && this.panel.texts(row).join('\t') === this.panel.texts(header[0]).join('\t');
  }

  private startsAnotherTable(row: number): boolean {
    const { panel, block } = this;
    if (block.rows.length === 0 || block.header.length === 0 || block.figureColumns.length === 0) return false;
    const cells = panel.filled(row);
    if (cells.some((column) => panel.sort(row, column) === 'number')) return false;
    if (cells.length <= Math.min(3, block.width / 2) && panel.texts(row).some((text) => CONTINUED.test(text)))
      return true;
    if (cells.length < 2) return false;
    if (this.stubCaptions.has(squeeze(this.grid.text(row, block.stub)))) return true;
    const above = (column: number): string => this.grid.text(block.header[0], column);
    const headed = block.figureColumns.filter((column) => column > block.stub && above(column) !== '');
    if (!block.plain && headed.length > 1 && headed.every((column) => this.grid.text(row, column) === above(column)))
      return true;
    const captions = block.figureColumns.filter((column) => panel.sort(row, column) === 'word');
    const setApart = block.rows.at(-1) !== row - 1 && !this.hasValues(row);
    return (
      setApart &&
      cells.length > 2 &&
      captions.length >= Math.max(2, Math.min(cells.length - 1, block.figureColumns.length))
    );
  }

  private settleBetweenData(row: number): void {
    const { panel, block } = this;
    const cells = panel.filled(row);
    const text = this.grid.text(row, cells[0]);
    const inFigures = (column: number): boolean => block.figureColumns.includes(column);
    const lone = cells.length <= 2 && cells.length < block.width;
    const previous = block.rows.at(-1) ?? -Infinity;
    const wraps = block.wraps.get(previous) ?? [];
    if (lone && inFigures(cells[0]) && text.startsWith('#') && panel.sort(row, cells[0]) === 'word')
      block.notes.push(row);
    else if (block.plain) block.rows.push(row);
    else if (lone && (NOTE_HEADING.test(text) || UNIT_LINE.test(text))) block.notes.push(row);
    else if (
      lone &&
      block.width > 2 &&
      inFigures(cells[0]) &&
      cells.every((column) => panel.sort(row, column) === 'word')
    ) {
      block.sections.push(row);
    } else if (
      cells[0] > block.stub &&
      block.figureColumns.length > 0 &&
      !inFigures(block.stub) &&
      !cells.some(inFigures) &&
      lone &&
      row === previous + wraps.length + 1 &&
      !panel.mergeAt(row, block.stub)
    ) {
      block.wraps.set(previous, [...wraps, row]);
    } else block.rows.push(row);
  }

  /** Under the last figures, a row is a note unless it looks like one more case that has no values. */
  private opensNotes(row: number): boolean {
    const { panel, block } = this;
    const cells = panel.filled(row);
    const text = this.grid.text(row, cells[0]);
    if (block.width === 1) return NOTE_HEADING.test(text) && block.figureColumns.length > 0;
    if (NOTE_HEADING.test(text)) return true;
    const afterGap = panel.isBlank(row - 1);
    if (cells.length > 1) return !block.plain && afterGap && cells.length === 2 && block.width > 3;
    if (panel.sort(row, cells[0]) === 'mark' && !NOTE_SIGN.test(text)) return false;
    if (afterGap || [NOTE_SIGN, UNIT_LINE, TABLE_NUMBER].some((pattern) => pattern.test(text))) return true;
    if (block.figureColumns.includes(cells[0])) return !block.plain || /\s|^.{8}/.test(text);
    const longest = Math.max(...block.rows.slice(-100).map((above) => this.grid.text(above, cells[0]).length));
    const isLabel = cells[0] <= block.stub || (!block.plain && block.figureColumns.includes(block.stub));
    return isLabel && text.length > Math.max(12, 2 * longest);
  }

  private settleEnd(): void {
    const firstNote = this.waiting.findIndex((row) => this.opensNotes(row));
    for (const [index, row] of this.waiting.entries()) {
      if (firstNote >= 0 && index >= firstNote) this.block.notes.push(row);
      else this.settleBetweenData(row);
    }
  }

  /** Hands the titles just above a new header, but not the last table's footnotes, to the new table. */
  private endBefore(header: number): void {
    this.settleEnd();
    const { notes, rows } = this.block;
    let next = header;
    const isTitle = (row: number): boolean =>
      row >= next - 2 && row > (rows.at(-1) ?? 0) && !NOTE_HEADING.test(this.panel.texts(row)[0]);
    while (notes.length > 0 && isTitle(notes.at(-1) ?? 0)) next = notes.pop() ?? next;
    this.block.next = next;
  }

  /** In a single column, an empty line between values is a missing value, unless every other line is empty. */
  private restoreGaps(): void {
    const { rows, width, figureColumns } = this.block;
    const span = (rows.at(-1) ?? 0) - rows[0] + 1;
    if (width === 1 && figureColumns.length > 0 && span < 2 * rows.length - 1)
      this.block.rows = range(rows[0], rows[0] + span - 1);
  }

  /** A year alone on its line heads that year's rows, if the same names come again under each. */
  private liftYears(): void {
    const { block, panel, grid } = this;
    const { stub, rows } = block;
    const isBare = (row: number): boolean => panel.filled(row).every((column) => column === stub);
    if (block.sections.length > 0 || block.width < 2 || rows.length === 0) return;
    if (panel.sort(rows[0], stub) !== 'year' || !isBare(rows[0])) return;
    const isHeading = (row: number): boolean => isBare(row) && /(?:19|20)\d\d/.test(grid.text(row, stub));
    const [headings, cases] = [rows.filter(isHeading), rows.filter((row) => !isHeading(row))];
    const names = [...new Set(cases.map((row) => grid.text(row, stub)))];
    const areNames = cases.every((row) => !isFigure(panel.sort(row, stub))) && !names.some(isPartOfYear);
    if (headings.length > 1 && areNames && names.length < cases.length * 0.75)
      [block.sections, block.rows] = [headings, cases];
  }

  read(mayContinue: boolean): Block {
    const { block, panel } = this;
    for (let row = block.firstData; row < this.grid.rowCount; row++) {
      if (!this.isSurelyData(row)) {
        if (panel.isBlank(row)) continue;
        if (this.waiting.length === 0 && this.repeatsHeader(row)) {
          block.repeatedHeaders.push(row);
          continue;
        }
        if (mayContinue && this.startsAnotherTable(row)) {
          this.endBefore(row);
          return block;
        }
        if (!this.hasValues(row)) {
          this.waiting.push(row);
          continue;
        }
      }
      if (this.waiting.length > 0) for (const between of this.waiting.splice(0)) this.settleBetweenData(between);
      block.rows.push(row);
    }
    this.settleEnd();
    this.restoreGaps();
    this.liftYears();
    // One heading over all the rows divides nothing.
    if (block.sections.length === 1 && block.sections[0] < block.rows[0])
      block.titles.push(...block.sections.splice(0));
    return block;
  }

  /** The user said where the data ends, so every row down to there is data. */
  readThrough(last: number): Block {
    const rows = this.panel.rowsFrom(this.block.firstData, Infinity);
    return { ...this.block, rows: rows.filter((row) => row <= last), notes: rows.filter((row) => row > last) };
  }
}

/** The sheet's blocks or, with `from`, that one and those under it. The chosen rows apply to the first. */
export function findBlocks(grid: Grid, options: ImportOptions, from?: Block): Block[] {
  const sheet = new Panel(grid, range(0, grid.columns.length - 1));
  const last = options.dataRows?.last;
  const blocks: Block[] = [];
  for (const panel of from ? [from.panel] : last ? [sheet] : sideBySide(sheet)) {
    let head = findHead(
      panel,
      from ? (from.titles[0] ?? from.header[0] ?? from.firstData) : 0,
      blocks.length === 0 ? options : {},
    );
    while (head) {
      const reader = new BodyReader(panel, head);
      const block: Block = last ? reader.readThrough(last - 1) : reader.read(blocks.length < MOST_BLOCKS);
      blocks.push(block);
      head = block.next === undefined ? undefined : findHead(panel, block.next, {});
    }
  }
  return blocks;
}
