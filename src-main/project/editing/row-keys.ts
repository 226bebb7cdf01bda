import { indices } from '@shared/arrays/indices';
import type { RowReference, SomeRows } from '@shared/recipes/edit-steps';
import { periodText } from '@shared/table/cell-text';
import { parseCell, parseDate } from '@shared/table/parse-value';
import { cellAt, type CellValue } from '@shared/table/table';
import type { Variable } from '@shared/table/variable';
import type { Dataset } from '../dataset/dataset';

const MOST_LABELS = 8;
const MOST_FIGURES = 6;
const MOST_NAMED_ROWS = 20_000;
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

/** The columns that say what a row is about, such as its region and year. */
export function labelColumns(dataset: Dataset): number[] {
  const { unit, time } = dataset.structure;
  const tellsTime = ({ name, type }: Variable): boolean => type === 'date' || time.includes(name);
  const isLabel = (variable: Variable): boolean =>
    variable.type === 'text' || unit.includes(variable.name) || variable.role === 'id' || tellsTime(variable);
  const firstFigure = dataset.variables.findIndex((variable) => !isLabel(variable));
  // Predicted classes and partitions, which have no role and follow the figures, differ from one edition to the next.
  const labels = typedColumns(dataset).filter((column) => {
    const variable = dataset.variable(column);
    const isDerived = variable.role === 'none' && firstFigure >= 0 && column > firstFigure && !tellsTime(variable);
    return isLabel(variable) && !isDerived;
  });
  return labels.filter((column, place) => place < MOST_LABELS || tellsTime(dataset.variable(column)));
}

/** Those of the rows whose labels another row has too. */
export function repeatedAmong(dataset: Dataset, rows: number[]): number[] {
  const labels = labelColumns(dataset);
  const values = rowValues(dataset, labels, rows);
  if (values.every((own) => own.every((value) => value === null))) return [];
  const holders = rowsHolding(dataset, labels, values);
  return rows.filter((_, i) => holders[i].length > 1 && values[i].some((value) => value !== null));
}

function figureColumns(dataset: Dataset, labels: number[]): number[] {
  return typedColumns(dataset).filter((column) => !labels.includes(column));
}

/**
 * Figures that vouch for a row in which a gap is filled. In a table without a time column, next year's row has the
 * same labels and may have the same gap.
 */
export function witnessColumns(dataset: Dataset, edited: number[]): number[] {
  if (dataset.structure.time.length > 0) return [];
  return figureColumns(dataset, [...labelColumns(dataset), ...edited]).slice(0, WITNESSES);
}

/** Names rows by their labels or, where those do not tell them apart, by their figures too. */
export function referToRows(
  dataset: Dataset,
  rows: ArrayLike<number>,
  witnesses: number[] = [],
): { key: string[]; rows: RowReference[] } {
  const labels = labelColumns(dataset);
  const figures = figureColumns(dataset, labels);
  const attempts = [...(labels.length > 0 ? [witnesses] : []), figures.slice(0, MOST_FIGURES), figures];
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
