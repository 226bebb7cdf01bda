import { UserError } from '@shared/errors';
import type { Orientation } from '@shared/import/options';
import { message, type Message } from '@shared/locales/text';
import { checkTableSize, numberColumn, tableOf, textColumn, type Column, type Table } from '@shared/table/table';
import { uniqueNames } from '../names';
import { readArrays, type Matrix } from './read-arrays';

export interface MatFile {
  /** The variables, largest first, after any sets of them that have one length and so make a table together. */
  sheets: string[];
  open(sheet: string, orient?: Orientation): { table: Table; warnings: Message[] };
}

const lengthOf = ({ rows, columns }: Matrix): number => (rows === 1 ? columns : rows);

function transposed({ name, rows, columns, values }: Matrix): Matrix {
  const source = (index: number): number => (index % columns) * rows + Math.floor(index / columns);
  const turned =
    values instanceof Float64Array
      ? values.map((_, index) => values[source(index)])
      : values.map((_, index) => values[source(index)]);
  return { name, rows: columns, columns: rows, values: turned };
}

function columnsOf({ name, rows, columns, values }: Matrix, mayHaveHeader: boolean): Column[] {
  checkTableSize(rows, columns);
  const slices = Array.from({ length: columns }, (_, column) => values.slice(column * rows, (column + 1) * rows));
  // A cell array that came from a spreadsheet keeps its header in the first row.
  const hasHeader =
    mayHaveHeader &&
    slices.every(([first]) => typeof first === 'string') &&
    slices.some(([, second]) => typeof second === 'number');
  return slices.map((slice, index) => {
    const heading = hasHeader ? String(slice[0]) : columns > 1 ? `${name}_${index + 1}` : name;
    if (slice instanceof Float64Array) return numberColumn(heading, slice);
    const cells = slice.slice(hasHeader ? 1 : 0).map((cell) => (Number.isNaN(cell) ? null : cell));
    if (!cells.some((cell) => typeof cell === 'string'))
      return numberColumn(
        heading,
        cells.map((cell) => Number(cell ?? NaN)),
      );
    return textColumn(
      heading,
      cells.map((cell) => (cell === null ? null : String(cell))),
    );
  });
}

/** Matrices that agree in their rows or, as the neural network toolbox lays out samples, in their columns. */
function setsOf(matrices: Matrix[]): Matrix[][] {
  const arrays = matrices.filter(({ values }) => values.length > 1);
  const byRows = [...Map.groupBy(arrays, lengthOf).values()].filter(
    (set) => set.length > 1 && set.every((matrix) => lengthOf(matrix) >= matrix.columns),
  );
  const wide = arrays.filter((matrix) => matrix.columns > matrix.rows && !byRows.flat().includes(matrix));
  return [...byRows, ...[...Map.groupBy(wide, ({ columns }) => columns).values()].filter((set) => set.length > 1)];
}

export function readMat(file: Buffer): MatFile {
  const { matrices, skipped } = readArrays(file);
  if (matrices.length === 0)
    throw skipped.length > 0 ? new UserError('import.matSkipped', { names: skipped }) : new UserError('import.empty');
  const sizeOf = (set: Matrix[]): number => set.reduce((sum, { values }) => sum + values.length, 0);
  const sets = [...setsOf(matrices), ...matrices.map((matrix) => [matrix])].sort((a, b) => sizeOf(b) - sizeOf(a));
  const sheets = sets.map((set) => set.map(({ name }) => name).join(' + '));

  const open: MatFile['open'] = (sheet, orient = 'auto') => {
    const set = sets[sheets.indexOf(sheet)];
    const acrossColumns = set.length > 1 && set.every(({ rows, columns }) => columns > rows);
    const turns = (matrix: Matrix): boolean =>
      set.length > 1
        ? acrossColumns || matrix.rows === 1
        : orient === 'transpose' || (orient === 'auto' && matrix.rows === 1);
    const columns = set.flatMap((matrix) => columnsOf(turns(matrix) ? transposed(matrix) : matrix, set.length === 1));
    checkTableSize(columns[0].values.length, columns.length);
    const names = uniqueNames(columns.map(({ name }) => name));
    const infinite: string[] = [];
    const finite = columns.map((column, index): Column => {
      const name = names[index];
      if (column.type === 'text' || !column.values.some((value) => Math.abs(value) === Infinity))
        return { ...column, name };
      infinite.push(name);
      return numberColumn(
        name,
        column.values.map((value) => (Number.isFinite(value) ? value : NaN)),
      );
    });
    const warnings = [
      ...(skipped.length > 0 ? [message('import.matSkipped', { names: skipped })] : []),
      ...(infinite.length > 0 ? [message('import.infinite', { names: infinite })] : []),
    ];
    return { table: tableOf(finite), warnings };
  };
  return { sheets, open };
}
