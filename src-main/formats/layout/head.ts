import type { ImportOptions } from '@shared/import/options';
import { readNumber } from '@shared/table/parse-number';
import { squeeze } from '@shared/table/variable';
import { isUnit } from '@shared/table/unit-text';
import { isFigure, isPeriod, type Panel, type Sort } from './panel';
import { isLoneUnit, tableTop, tableWidth } from './titles';
import {
  COLUMN_NUMBERS,
  DATE_HEADING,
  hasHan,
  isTranslated,
  SAYS_NO_UNIT,
  SERIES_ATTRIBUTE,
  SERIES_NAME,
  TIME_HEADING,
  UNIT_HEADING,
  UNIT_LINE,
} from './wording';

/** The top of a table: what stands above its data, and what the first rows show about its columns. */
export interface Head {
  titles: number[];
  header: number[];
  firstData: number;
  width: number;
  /** The table's first column. */
  stub: number;
  /** The columns that mostly hold numbers or dates. */
  figureColumns: number[];
  /** At most one header row, with nothing above it and nothing merged: a data file, not a printed page. */
  plain: boolean;
}

const SAMPLED_CELLS = 20_000;
const DEEPEST_HEADER = 16;

/** The first rows of a table, with each cell's sort. `columns` and `sorts[i]` run in step. */
class Sample {
  readonly sorts: Sort[][];
  readonly columns: number[];
  /** Rows too short to be sure that their words are values. */
  private readonly mayBeNote: boolean[];

  constructor(
    readonly panel: Panel,
    readonly rows: number[],
    width: number,
  ) {
    const tableRows = rows.map((row) => panel.filled(row)).filter(({ length }) => length >= Math.min(2, width));
    this.mayBeNote = rows.map((row) => panel.filled(row).length <= Math.min(2, width / 2));
    const used = new Set(tableRows.flat());
    this.columns = panel.columns.filter((column) => used.size === 0 || used.has(column));
    this.sorts = rows.map((row) => this.columns.map((column) => panel.sort(row, column)));
  }

  text(index: number, place: number): string {
    return this.panel.grid.text(this.rows[index], this.columns[place]);
  }

  places(index: number, test: (sort: Sort) => boolean): number[] {
    return (this.sorts[index] ?? []).flatMap((sort, place) => (test(sort) ? [place] : []));
  }

  /** The share of a column's figures and words, from a row down, that pass the test. */
  share(from: number, place: number, test: (sort: Sort) => boolean): number {
    const tells = (sort: Sort, index: number): boolean => isFigure(sort) || (sort === 'word' && !this.mayBeNote[index]);
    const telling = this.sorts.map((row) => row[place]).filter((sort, index) => index >= from && tells(sort, index));
    return telling.filter(test).length / (telling.length || 1);
  }

  /** Whether the row leaves some column beyond the first without a caption, as a row of group captions does. */
  hasGaps(index: number): boolean {
    return this.sorts[index].some((sort, place) => place > 0 && sort === 'empty');
  }

  figures(index: number): number[] {
    return this.places(index, isFigure).map((place) => readNumber(this.text(index, place), 'point')?.value ?? NaN);
  }
}

const isWord = (sort: Sort): boolean => sort === 'word';

/** Whether numbers count along a scale, as ages, wavelengths and column numbers do. */
function isScale(values: number[]): boolean {
  const steps = values.slice(1).map((value, index) => value - values[index]);
  if (steps.length < 2 || !steps.every((step) => step * steps[0] > 0)) return false;
  return steps.length >= 9 || steps.every((step) => Math.abs(step - steps[0]) < 1e-9);
}

/** 1, 2, 3 and so on, perhaps again under each group, for too long to be a case's figures. */
export function countsColumns(values: number[]): boolean {
  const last = values.reduce((most, value) => Math.max(most, value), 0);
  return last >= 3 && values.length >= 6 && values.every((value, index) => value === (index % last) + 1);
}

/** Whether a row that has numbers or dates in it is nevertheless part of the header. */
function figuresAreCaptions(sample: Sample, index: number): boolean {
  const sorts = sample.sorts[index];
  const figures = sample.places(index, isFigure);
  const headsFigures = (place: number): boolean => sample.share(index + 1, place, isFigure) > 0.5;
  if (index === 0 && sample.places(0, isWord).some(headsFigures)) return true;

  const stubless =
    sorts[0] === 'empty' &&
    sample.sorts.slice(index + 1).filter(([sort]) => sort !== 'empty').length * 2 > sample.rows.length - index - 1;
  const onScale =
    isScale(sample.figures(index)) && !isScale(sample.figures(index + 1)) && index + 1 < sample.rows.length;
  if (figures.every((place) => isPeriod(sorts[place]))) {
    const changesBelow = (place: number): boolean =>
      headsFigures(place) && sample.share(index + 1, place, isPeriod) < 0.8;
    if (isFigure(sorts[0]) && !changesBelow(0)) return false;
    // A portal lists every year that was asked for, with figures or without.
    const inUse = figures.filter((place) => sample.share(index + 1, place, () => true) > 0);
    const unlikeBelow = onScale || figures.filter(changesBelow).length * 2 >= Math.max(1, inUse.length);
    // One year alone under a finished header is more likely a quantity.
    const expected =
      index === 0
        ? figures.length > 1 || sorts[0] !== 'year'
        : stubless || (sample.hasGaps(index - 1) && figures.length > 1);
    if (unlikeBelow && (expected || figures.some((place) => sorts[place] === 'date'))) return true;
  }
  if (
    index > 0 &&
    (sample.rows[index] > 1 || sample.sorts[0].some(isPeriod)) &&
    countsColumns(sample.figures(index)) &&
    !countsColumns(sample.figures(index + 1))
  )
    return true;
  if (!onScale) return false;
  if (index > 0)
    return (
      (stubless && sample.hasGaps(index - 1)) ||
      COLUMN_NUMBERS.test(sample.text(index, 0)) ||
      sample.text(index, figures[0]).endsWith(')')
    );
  if (isWord(sorts[0]))
    return !sample.rows.some((_, below) => below > 0 && sample.text(below, 0) === sample.text(0, 0));
  // The last case is the 0,1,2 that pandas writes over unnamed columns.
  return (
    !isFigure(sorts[0]) ||
    (sample.text(0, 1) === '1' && sample.figures(0)[0] === 0 && !sample.figures(1).every(Number.isInteger))
  );
}

export function isUnitsRow(texts: string[]): boolean {
  const units = texts.filter((text) => isUnit(text) || SAYS_NO_UNIT.test(text) || /^[(（[].*[)）\]]$/.test(text));
  return units.length > 0 && units.length >= texts.length * 0.6;
}

/** Whether a row without figures carries the header on, rather than being a first case with odd values. */
function continuesHeader(sample: Sample, index: number, figurePlaces: number[]): boolean {
  const { panel, rows, columns, sorts } = sample;
  const row = rows[index];
  const mergedFromAbove = columns.some((column) => (panel.mergeAt(row, column)?.top ?? row) <= rows[0]);
  if (mergedFromAbove) return true;

  const filled = sample.places(index, (sort) => sort !== 'empty');
  const merge = panel.mergeAt(row, columns[filled[0]]);
  const spansTable = merge && merge.left <= columns[1] && merge.right >= (columns.at(-1) ?? 0);
  // Where the corner cell captions the periods beside it, the labels' own caption comes under it.
  if (filled.length === 1 && filled[0] === 0 && index === 1 && sorts[0].some(isPeriod))
    return TIME_HEADING.test(sample.text(0, 0));
  if (filled.length === 1 && (filled[0] === 0 || spansTable) && columns.length > 1) return false;
  if (figurePlaces.length === 0)
    return sorts[index][0] === 'empty' && sample.hasGaps(index - 1) && panel.grid.merges.length > 0;

  const captions = figurePlaces.filter((place) => isWord(sorts[index][place]));
  const texts = captions.map((place) => sample.text(index, place));
  if (captions.length === 0) return false;
  if (isUnitsRow(texts) || captions.some((place) => sorts[index - 1][place] === 'empty')) return true;
  const recurs = (place: number): boolean =>
    rows.some(
      (_, below) =>
        below > index && isWord(sorts[below][place]) && sample.text(below, place) === sample.text(index, place),
    );
  if (
    sorts[index][0] === 'empty' &&
    (index > 1 || sample.hasGaps(0) || sorts[0].some(isPeriod) || (captions.length > 1 && figurePlaces[0] > 0))
  )
    return true;
  if (captions.length < figurePlaces.length || texts.some((text) => /^[<>≤≥]/.test(text))) return false;
  const translates = captions.every((place) => hasHan(sample.text(0, place)) && !hasHan(sample.text(index, place)));
  return (translates && filled.length > 1) || (new Set(texts).size > 1 && !captions.some(recurs));
}

function figurePlacesFrom(sample: Sample, index: number): number[] {
  return index < 0 ? [] : [...sample.columns.keys()].filter((place) => sample.share(index, place, isFigure) > 0.5);
}

function headerDepth(sample: Sample): number {
  const hasFigures = (index: number): boolean => sample.sorts[index].some(isFigure);
  const firstFigures = sample.rows.findIndex(
    (_, index) => hasFigures(index) && (index >= DEEPEST_HEADER || !figuresAreCaptions(sample, index)),
  );
  if (firstFigures === 0) return 0;
  const figurePlaces = figurePlacesFrom(sample, firstFigures);
  let depth = 1;
  for (let index = 1; index < Math.min(firstFigures < 0 ? sample.rows.length : firstFigures, DEEPEST_HEADER); index++) {
    // A row that holds only the stub's caption may lie between two that plainly belong.
    if (index <= depth + 1 && (hasFigures(index) || continuesHeader(sample, index, figurePlaces))) {
      const skipsCase = index > depth && sample.sorts[index][0] !== 'empty';
      if (!skipsCase) depth = index + 1;
    }
  }
  return depth;
}

/**
 * A database's export of time series lists each attribute (name, frequency, unit, source) in a row of its own.
 * Returns the rows with the names and units, and how many rows the attributes take.
 */
function seriesAttributes(sample: Sample): { header: number[]; depth: number } | undefined {
  const depth = sample.sorts.findIndex(([sort], index) => sort !== 'word' && (index > 0 || sort !== 'empty'));
  if (depth < 3 || depth > DEEPEST_HEADER || sample.share(depth, 0, isPeriod) < 0.9) return undefined;
  const rowCalled = (pattern: RegExp): number[] =>
    sample.rows.slice(0, depth).filter((_, index) => pattern.test(squeeze(sample.text(index, 0))));
  const hasBareCorner = sample.sorts[0][0] === 'empty';
  const named =
    hasBareCorner && depth > 3 && rowCalled(SERIES_ATTRIBUTE).length > 0 ? [sample.rows[0]] : rowCalled(SERIES_NAME);
  // Without a row for the names, they stand beside the caption of the dates, under any keys and links.
  const corners = sample.rows.slice(0, depth).map((_, index) => sample.text(index, 0));
  const isKeyed = !hasBareCorner && new Set(corners).size === depth && DATE_HEADING.test(corners[depth - 1]);
  if (
    named.length === 0 &&
    isKeyed &&
    !sample.hasGaps(depth - 1) &&
    !isUnitsRow(sample.panel.texts(sample.rows[depth - 1]).slice(1))
  )
    named.push(sample.rows[depth - 1]);
  // A caption that comes again heads another table.
  const captions = named.map((row) => sample.panel.grid.text(row, sample.columns[0]));
  if (named.length === 0 || new Set(captions).size < captions.length || (hasBareCorner && named[0] !== sample.rows[0]))
    return undefined;
  return {
    header: [
      named[0],
      ...rowCalled(UNIT_HEADING)
        .filter((row) => row > named[0])
        .slice(0, 1),
    ],
    depth,
  };
}

/** A lone cell just above the table that captions some of its columns, where a title would start at the left. */
function isGroupCaption(sample: Sample, row: number, depth: number): boolean {
  const { panel, rows, columns } = sample;

  const [column, ...others] = panel.filled(row);
  const text = panel.grid.text(row, column);
  if (others.length > 0 || UNIT_LINE.test(text) || /^[(（]/.test(text) || isLoneUnit(panel, row)) return false;
  const merge = panel.mergeAt(row, column);
  if (merge && merge.bottom > row) return true;
  const figures = sample.places(0, isFigure).map((place) => columns[place]);
  if (column > columns[0] && columns.length === 2) return depth < 2 && text.length < 40;
  if (column > columns[0] && depth === 0) return figures.every((other) => other === column);
  if (column > columns[0])
    return merge
      ? merge.right > column
      : isTranslated(text, panel.grid.text(row + 1, column), panel.grid.text(row + 1, column + 1));
  // R writes a single column's name alone, over numbered rows.
  return (
    depth === 0 &&
    columns.length === 2 &&
    panel.grid.fieldCounts?.[row] === 1 &&
    rows.every((_, index) => squeeze(sample.text(index, 0)) === String(index + 1))
  );
}

export function findHead(panel: Panel, from: number, { headerRows, dataRows }: ImportOptions): Head | undefined {
  const sampleSize = Math.max(2 * DEEPEST_HEADER, Math.min(300, SAMPLED_CELLS / panel.columns.length));
  const lastRow = (dataRows?.last ?? Infinity) - 1;
  const rowsFrom = (row: number): number[] => panel.rowsFrom(row, sampleSize).filter((other) => other <= lastRow);
  const opening = rowsFrom(headerRows ? headerRows.first - 1 : from);
  if (opening.length === 0) return undefined;
  const width = tableWidth(panel, opening);
  const top = headerRows ? opening[0] : opening[tableTop(panel, opening, width)];
  const sample = new Sample(panel, rowsFrom(top), width);

  const series = headerRows === undefined ? seriesAttributes(sample) : undefined;
  let header: number[] = [];
  if (headerRows) header = sample.rows.filter((row) => row < headerRows.last);
  else if (series) header = series.header;
  else if (headerRows === undefined) {
    header = sample.rows.slice(0, headerDepth(sample));
    for (let row = top - 1; row >= from && !panel.isBlank(row) && isGroupCaption(sample, row, header.length); row--)
      header.unshift(row);
  }
  const afterHeader = series ? sample.rows[series.depth] : (headerRows?.last ?? (header.at(-1) ?? top - 1) + 1);
  const firstData = dataRows?.first ? dataRows.first - 1 : afterHeader;
  header = header.filter((row) => row < firstData);

  const body = new Sample(panel, rowsFrom(firstData), width);
  const titles = panel.rowsFrom(from, sampleSize).filter((row) => row < firstData && !header.includes(row));
  return {
    titles,
    header,
    firstData,
    width,
    stub: sample.columns[0],
    figureColumns: figurePlacesFrom(body, 0).map((place) => body.columns[place]),
    plain: titles.length === 0 && header.length <= 1 && panel.grid.merges.length === 0,
  };
}
