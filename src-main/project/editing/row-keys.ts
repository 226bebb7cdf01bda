import { indices } from '@shared/arrays/indices';
import type { RowReference, SomeRows } from '@shared/recipes/edit-steps';
import { identityColumns } from '@shared/structure/identity';
import { periodText } from '@shared/table/cell-text';
import { parseCell, parseDate } from '@shared/table/parse-value';
import { cellAt, type CellValue } from '@shared/table/table';
import type { Variable } from '@shared/table/variable';
import type { Dataset } from '../dataset/dataset';

const MOST_LABELS = 8;
const MOST_FIGURES = 6;
const MOST_NAMED_ROWS = 20_000;
const MOST_CHECKED_ROWS = 5000;
const WITNESSES = 2;

/** A cell as a recipe writes it: a date as text, wherever that is exact. */
function writtenValue({ type, dateUnit }: Variable, value: CellValue): CellValue {
  if (type !== 'date' || typeof value !== 'number') return value;
  const text = periodText(value, dateUnit);
  return parseDate(text)?.value === value ? text : value;
}

/** Undefined if it does not fit the variable, which may be of another type in another edition. */
export function storedValue(variable: Variable, written: CellValue): CellValue | undefined {
  if (written === null) return null;
  if (variable.type === 'text') return String(written) || null;
  if (typeof written === 'string') return parseCell(variable, written);
  return variable.type === 'date' ? (parseDate(String(written))?.value ?? written) : written;
}

/** Each row's values in the given columns. */
export function rowValues(dataset: Dataset, columns: number[], rows: ArrayLike<number>): CellValue[][] {
  const cells = columns.map((column) => dataset.cells(column, rows));
  return Array.from(rows, (_, i) => cells.map((values) => values[i]));
}

export function writtenRows(dataset: Dataset, columns: number[], rows: ArrayLike<number>): CellValue[][] {
  const variables = columns.map((column) => dataset.variable(column));
  return rowValues(dataset, columns, rows).map((values) => values.map((value, c) => writtenValue(variables[c], value)));
}

/** For each list of values, the rows that hold it in those columns. */
function rowsHolding(dataset: Dataset, columns: number[], wanted: (CellValue | undefined)[][]): number[][] {
  const isText = (place: number): number => Number(dataset.variable(columns[place]).type === 'text');
  let rows = indices(dataset.rowCount);
  // Numbers are quicker to scan, and each column leaves fewer rows for the next.
  for (const place of [...columns.keys()].sort((a, b) => isText(a) - isText(b))) {
    const allowed = new Set(wanted.map((values) => values[place]));
    const whole = rows.length === dataset.rowCount ? dataset.column(columns[place]) : undefined;
    const cells = whole ? [] : dataset.cells(columns[place], rows);
    let count = 0;
    for (let i = 0; i < rows.length; i++) if (allowed.has(whole ? cellAt(whole, i) : cells[i])) rows[count++] = rows[i];
    rows = rows.subarray(0, count);
  }
  const keys = rowValues(dataset, columns, rows).map((values) => JSON.stringify(values));
  const byKey = Map.groupBy(rows, (_, i) => keys[i]);
  return wanted.map((values) => (values.includes(undefined) ? [] : (byKey.get(JSON.stringify(values)) ?? [])));
}

function typedColumns({ variables }: Dataset): number[] {
  return [...variables.keys()].filter((column) => !variables[column].formula);
}

const identityOf = (dataset: Dataset): number[] => identityColumns(dataset).map((name) => dataset.indexOf(name));

/** The columns that say what a row is about: its identity, such as its region and year, or else its leading labels. */
export function labelColumns(dataset: Dataset): number[] {
  const identity = identityOf(dataset);
  if (identity.length > 0) return identity;
  const typed = typedColumns(dataset);
  const firstFigure = typed.findIndex((column) => dataset.variable(column).type === 'number');
  return typed.slice(0, Math.min(MOST_LABELS, firstFigure < 0 ? Infinity : firstFigure));
}

/** What tells cases apart in `DisplacedRows`. */
export function caseKeys(dataset: Dataset, rows: ArrayLike<number>): string[] {
  return rowValues(dataset, labelColumns(dataset), rows).map((values) => JSON.stringify(values));
}

/** Those of the rows whose labels another row has too. */
export function repeatedAmong(dataset: Dataset, rows: number[]): number[] {
  const labels = labelColumns(dataset);
  const values = rowValues(dataset, labels, rows);
  if (values.every((own) => own.every((value) => value === null))) return [];
  const holders = rowsHolding(dataset, labels, values);
  return rows.filter((_, i) => holders[i].length > 1 && values[i].some((value) => value !== null));
}

/** Predictions, marks and copies differ from one edition to the next though the row does not, and so do row numbers. */
function figureColumns(dataset: Dataset, labels: number[]): number[] {
  const others = typedColumns(dataset).filter((column) => !labels.includes(column));
  const isOwn = ({ role, sources }: Variable): boolean => (role === 'input' || role === 'target') && !sources;
  const own = others.filter((column) => isOwn(dataset.variable(column)));
  return own.length > 0 ? own : others;
}

/** How many figures each row has, and how many it could have. */
export function figureCounts(dataset: Dataset, rows: ArrayLike<number>): { counts: number[]; most: number } {
  const columns = figureColumns(dataset, labelColumns(dataset)).filter(
    (column) => dataset.variable(column).type === 'number',
  );
  const counts = rowValues(dataset, columns, rows).map((values) => values.filter((value) => value !== null).length);
  return { counts, most: columns.length };
}

/**
 * Figures that vouch for a row in which a gap is filled. In a table without a time column, next year's row has the
 * same labels and may have the same gap.
 */
export function witnessColumns(dataset: Dataset, edited: number[]): number[] {
  if (dataset.structure.time.length > 0) return [];
  return figureColumns(dataset, [...labelColumns(dataset), ...edited]).slice(0, WITNESSES);
}

/** In a table too short for its names to have been recognised as such. */
function isKey(dataset: Dataset, labels: number[]): boolean {
  if (labels.length === 0 || dataset.rowCount > MOST_CHECKED_ROWS) return false;
  return new Set(caseKeys(dataset, indices(dataset.rowCount))).size === dataset.rowCount;
}

/** Names rows by their identity or, where they have none that tells them apart, by their figures too. */
export function referToRows(
  dataset: Dataset,
  rows: ArrayLike<number>,
  witnesses: number[] = [],
): { key: string[]; rows: RowReference[] } {
  const labels = labelColumns(dataset);
  const figures = figureColumns(dataset, labels);
  // A label that happens to be the only one of its kind in this edition may be another row's in the next.
  const isNamed = identityOf(dataset).length > 0 || isKey(dataset, labels);
  const hasLabels = isNamed && rowValues(dataset, labels, rows).every((values) => !values.includes(null));
  const attempts = [...(hasLabels ? [witnesses] : []), figures.slice(0, MOST_FIGURES), figures];
  let key: number[] = [];
  let holders: number[][] = [];
  for (const extra of attempts) {
    key = [...labels, ...extra];
    holders = rowsHolding(dataset, key, rowValues(dataset, key, rows));
    if (extra.length === figures.length || holders.every(({ length }) => length === 1)) break;
  }
  const places = new Map([...new Set(holders)].flatMap((group) => group.map((row, place) => [row, place + 1])));
  return {
    key: key.map((column) => dataset.variable(column).name),
    rows: writtenRows(dataset, key, rows).map((at, i) =>
      holders[i].length > 1 ? { at, nth: places.get(rows[i]), of: holders[i].length } : { at },
    ),
  };
}

/** Naming very many rows would hold the window up. */
export function describeRows(dataset: Dataset, rows: Int32Array): SomeRows {
  if (rows.length <= MOST_NAMED_ROWS) return referToRows(dataset, rows);
  const spans: [number, number][] = [];
  for (const row of rows) {
    const last = spans.at(-1);
    if (last?.[1] === row) last[1]++;
    else spans.push([row + 1, row + 1]);
  }
  return { rows: { spans, fingerprint: dataset.fingerprint() } };
}

/** A row that is deleted for being empty, or nearly so, says how many figures it had. */
export function describeDeletedRows(dataset: Dataset, rows: Int32Array): SomeRows {
  const described = describeRows(dataset, rows);
  if (!Array.isArray(described.rows)) return described;
  const { counts, most } = figureCounts(dataset, rows);
  return {
    ...described,
    rows: described.rows.map((row, i) => (counts[i] < most / 2 ? { ...row, figures: counts[i] } : row)),
  };
}

/** Each reference's row, or -1 unless exactly as many rows match as did when it was recorded. */
export function findRows(dataset: Dataset, key: string[], references: RowReference[]): number[] {
  const columns = key.map((name) => dataset.indexOfNamed(name));
  const wanted = references.map(({ at }) =>
    columns.map((column, c) => storedValue(dataset.variable(column), at[c] ?? null)),
  );
  return rowsHolding(dataset, columns, wanted).map((rows, i) => {
    const { nth = 1, of = 1 } = references[i];
    return rows.length === of ? (rows[nth - 1] ?? -1) : -1;
  });
}
