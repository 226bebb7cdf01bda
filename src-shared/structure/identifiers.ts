import { indices, joinIndices, thinned } from '../arrays/indices';
import { shapeInCell } from '../pictures/picture';
import { holdsStrokes } from '../pictures/strokes';
import { isMissing, type Column, type Table, type TextColumn } from '../table/table';
import type { Role } from '../table/variable';
import { BOOKKEEPING_NAME, CODE_NAME, isNamed, REMARK_NAME, ROW_NUMBER_NAME, SERIAL_NAME, SUBJECT_NAME } from './names';

const MOST_SAMPLED = 20_000;
const RUN = 100;
const FEW_CATEGORIES = 20;
const MOSTLY_UNIQUE = 0.8;
const MANY_WORDINGS = 50;
/** In letters, of which a Chinese character is worth three. */
const SHORTEST_SENTENCE = 24;
const COUNTED = { rows: 30, columns: 4 };
const FIGURE = /^[-+]?[\d.,\s]+%?$/;

/** The values that are there, from runs of rows all over the table: a unit's rows are often neighbours. */
export function sampleOf(column: Column, rows: Int32Array): (string | number)[] {
  const starts = thinned(indices(Math.ceil(rows.length / RUN)), MOST_SAMPLED / RUN);
  const sampled = joinIndices(Array.from(starts, (run) => rows.subarray(run * RUN, (run + 1) * RUN)));
  return Array.from(sampled, (row) => column.values[row]!).filter((value) => !isMissing(value));
}

export function isTextOrWhole(column: Column): boolean {
  return column.type === 'text' || (column.type === 'number' && column.values.every((value) => !(value % 1)));
}

/** Nearly every row has a category of its own, as with names. */
export function areMostlyDistinct(distinct: number, filled: number): boolean {
  return distinct > (distinct > FEW_CATEGORIES ? filled / 2 : Math.max(2, 0.9 * filled));
}

function isFreeText(column: TextColumn, rows: Int32Array): boolean {
  const texts = sampleOf(column, rows) as string[];
  if (shapeInCell(texts[0]) || holdsStrokes(texts[0])) return false;
  // Figures that a bad cell has kept as text are no labels.
  if (texts.filter((text) => FIGURE.test(text) && !/^0\d+$|^\d{12,}$/.test(text)).length > texts.length / 2)
    return false;
  const wordings = [...new Set(texts)];
  if (isNamed(column, REMARK_NAME) || areMostlyDistinct(wordings.length, texts.length)) return true;
  // Most people answer "none", and the rest each in their own words.
  const unique = [...Map.groupBy(texts, (text) => text).values()].filter(({ length }) => length === 1).length;
  if (unique > FEW_CATEGORIES && unique >= MOSTLY_UNIQUE * wordings.length) return true;
  const letters = wordings.reduce((total, text) => total + text.replace(/[^ -~]/g, '...').length, 0);
  return wordings.length > MANY_WORDINGS && letters >= SHORTEST_SENTENCE * wordings.length;
}

/** Every row has a value of its own. */
export function namesEachRow(column: Column, rows: Int32Array): boolean {
  const sample = sampleOf(column, rows);
  return (
    sample.length >= Math.max(3, 0.9 * Math.min(rows.length, MOST_SAMPLED)) && new Set(sample).size === sample.length
  );
}

/** 1, 2, 3… down the first column of a long and wide table, under whatever name. A short `x` may well be an input. */
export function numbersRows({ columns, rowCount }: Pick<Table, 'columns' | 'rowCount'>, column: Column): boolean {
  const isCounter = column === columns[0] && column.type === 'number' && !/^x\d*$/i.test(column.name);
  return (
    isCounter &&
    rowCount >= COUNTED.rows &&
    columns.length >= COUNTED.columns &&
    column.values.every((value, row) => value === row + 1)
  );
}

/** The role of a column that is no measurement: a code, a row number, free text, or a program's mark. */
export function roleApart(column: Column, rows: Int32Array): Role | undefined {
  if (isNamed(column, BOOKKEEPING_NAME)) return 'none';
  if (column.type === 'text' && isFreeText(column, rows)) return 'id';
  const isCode =
    isNamed(column, CODE_NAME) ||
    isNamed(column, SERIAL_NAME) ||
    ((isNamed(column, ROW_NUMBER_NAME) || isNamed(column, SUBJECT_NAME)) && namesEachRow(column, rows));
  return isCode && isTextOrWhole(column) ? 'id' : undefined;
}
