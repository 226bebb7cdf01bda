import type { EmptyLabels, ImportOptions } from '@shared/import/options';
import type { Monitor } from '@shared/jobs/context';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { ROW_FLAG, tableOf, type Column, type Table, type TextColumn } from '@shared/table/table';
import { squeeze } from '@shared/table/variable';
import type { Grid } from '../grid';
import { uniqueNames } from '../names';
import type { Block } from './blocks';
import { leftOutWarning, numbersLeftOut, otherTableWarning, rowsLeftOut, type LeftOut } from './left-out';
import { notesOf, subjectOf } from './notes';
import { rowCountOf, type RawTable } from './raw-table';
import { completeRowLabels } from './row-labels';
import { holdsSeasons, toSeries } from './seasons';
import { chooseTable, hasRows } from './sheet-tables';
import { summingRows } from './sums';
import { findTotals, namesTotal } from './totals';
import { guessShape, toPanel, transpose, type Shape } from './turn';
import { typeColumn, type TypedColumn } from './type-column';

export interface GridTable {
  table: Table;
  warnings: Message[];
  /** The blocks that the table was made from. */
  blocks: Block[];
  shape: Shape;
  leftOut: LeftOut;
  /** How many of the sheet's numbers are neither in the table nor in its header. */
  numbersLeftOut: number;
  tableCount: number;
  emptyLabels?: EmptyLabels;
  /** The label of each row of the table, as the sheet has it. */
  rowLabel(row: number): string;
}

export interface GridSettings extends ImportOptions {
  /** Set when the table is one of several to be stacked, to what it holds if no title says. */
  stackedAs?: string;
  /** Titles that lie outside the grid. */
  notes?: string[];
  /** The sheets on which a printed table goes on. */
  continuations?: () => Grid[];
}

const LABEL_COLUMNS = 4;

function reshape(raw: RawTable, shape: Shape, subject: string, plain: boolean): { table: RawTable; notes: string[] } {
  if (shape === 'transpose') return transpose(raw, plain);
  if (shape === 'series') return { table: toSeries(raw, subject), notes: [] };
  return { table: shape === 'panel' ? toPanel(raw, subject) : raw, notes: [] };
}

function typeColumns(
  raw: RawTable,
  grid: Grid,
  plain: boolean,
  options: ImportOptions,
  monitor: Monitor,
): TypedColumn[] {
  const names = uniqueNames(raw.map(({ name }) => name));
  const types = new Map(options.columnTypes?.map(({ name, type }) => [name, type]));
  const chosenTotals = options.totalRows && new Set(options.totalRows.map(squeeze));
  const isSummary = (text: string, amongPeriods: boolean): boolean =>
    chosenTotals ? chosenTotals.has(squeeze(text)) : namesTotal(text) || (amongPeriods && !plain);
  return raw.map((column, index) => {
    monitor.stage(message('import.typing'), index / raw.length);
    const name = names[index];
    const settings = {
      decimalMark: grid.decimalMark,
      dateOrder: options.dateOrder,
      printed: !plain,
      isSummary: index === 0 ? isSummary : undefined,
    };
    return typeColumn({ ...column, name, type: types.get(name) ?? column.type }, settings);
  });
}

/** R and pandas write row names or numbers as a first column without a heading. */
function withRowNames(columns: Column[], raw: RawTable): Column[] {
  const [first] = columns;
  if (raw[0].name !== '' || !raw[1]?.name || first.type !== 'number') return columns;
  const countsRows = first.values[0] <= 1 && first.values.every((value, row) => value === row + first.values[0]);
  return countsRows ? columns.with(0, { ...first, role: 'id' }) : columns;
}

/** The rows of the turned table that come from a row which adds others up. */
function summedRows(found: RawTable, turned: RawTable, shape: Shape, { decimalMark }: Grid): number[] {
  const rows = shape === 'as-is' || shape === 'panel' ? summingRows(found, decimalMark) : [];
  if (shape === 'as-is' || rows.length === 0) return rows;
  // A panel has every row once for each period.
  const summed = new Set(rows);
  return [...turned[0].numbers.keys()].filter((row) => summed.has(row % rowCountOf(found)));
}

/** The numbers beside the first column. */
const figureCount = (table: RawTable): number =>
  table.slice(1).reduce((count, { numbers }) => count + numbers.filter((value) => !Number.isNaN(value)).length, 0);

/** One warning for the whole table where many columns have the same thing to say. */
function condensed(warnings: Message[]): Message[] {
  return [...Map.groupBy(warnings, ({ key }) => key).values()].flatMap((alike) =>
    alike.length <= 3
      ? alike
      : [
          alike[0],
          message('import.likewise', {
            count: alike.length - 1,
            names: alike.slice(1, 4).map(({ values }) => values?.name as string),
          }),
        ],
  );
}

export function gridTable(grid: Grid, settings: GridSettings, monitor: Monitor): GridTable {
  const { blocks, others, table: joined } = chooseTable(grid, settings, settings.continuations);
  const first = blocks.find(hasRows)!;
  const { plain } = first;
  const notes = [...(settings.notes ?? []), ...notesOf(blocks)];

  const labelled = completeRowLabels(joined, plain, settings.emptyLabels);
  const { orient = 'auto', stackedAs } = settings;
  const guessed = orient === 'auto' ? guessShape(labelled.table, plain && stackedAs === undefined) : orient;
  const shape = orient === 'auto' && guessed === 'transpose' && stackedAs !== undefined ? 'panel' : guessed;
  const turned = reshape(labelled.table, shape, subjectOf(blocks[0], stackedAs), plain);
  const raw = turned.table;
  const typed = typeColumns(raw, grid, plain, settings, monitor);
  const columns = withRowNames(
    typed.map(({ column }) => column),
    raw,
  );

  const labels = columns.slice(0, LABEL_COLUMNS).filter((column): column is TextColumn => column.type === 'text');
  const annualRows = new Set(shape === 'as-is' ? labelled.annualRows : []);
  const rowLabel = (row: number): string =>
    typed[0].summaryRows.includes(row) ? raw[0].text(row) : (labels[0]?.values[row] ?? raw[0].text(row));
  const table: Table = tableOf(columns);
  const chosen = settings.totalRows && new Set(settings.totalRows.map(squeeze));
  // A year that was copied down names its own row, not its quarters.
  const firstLabel = (row: number): string => (annualRows.size > 0 && !annualRows.has(row) ? '' : raw[0].text(row));
  const isChosen = (row: number): boolean =>
    [firstLabel(row), ...labels.map(({ values }) => values[row] ?? '')].some((text) => chosen?.has(squeeze(text)));
  const totals = chosen
    ? [...raw[0].numbers.keys()].filter(isChosen)
    : [
        ...typed[0].summaryRows,
        ...annualRows,
        ...findTotals(columns, labels, plain, shape === 'panel' ? table.rowCount / rowCountOf(labelled.table) : 1),
        ...summedRows(labelled.table, raw, shape, grid),
      ];
  if (totals.length > 0) {
    table.rowFlags = new Uint8Array(table.rowCount);
    for (const row of totals) table.rowFlags[row] = ROW_FLAG.total;
  }
  if (notes.length + turned.notes.length > 0) table.notes = [...new Set([...notes, ...turned.notes])];

  const unknownTypes = settings.columnTypes
    ?.map(({ name }) => name)
    .filter((name) => !columns.some((column) => column.name === name));
  const leftOut = rowsLeftOut(first, settings);
  const warnings = [
    ...sentenceIf(Boolean(grid.uncalculated), 'import.uncalculated', { count: grid.uncalculated ?? 0 }),
    ...leftOutWarning(leftOut),
    ...(settings.sheetTable ? [] : others.slice(0, 3).map(otherTableWarning)),
    ...labelled.warnings,
    ...(orient === 'auto' && (shape === 'transpose' || shape === 'panel') && stackedAs === undefined
      ? [message(`import.turned.${shape}`)]
      : []),
    ...(orient === 'auto' && holdsSeasons(labelled.table) ? [message('import.seasons')] : []),
    ...(unknownTypes?.length ? [message('import.unknownColumns', { names: unknownTypes })] : []),
    ...condensed(typed.flatMap((column) => column.warnings)),
  ];
  const onSheet = blocks.filter(({ panel }) => panel.grid === blocks[0].panel.grid);
  if (onSheet.length < blocks.length) warnings.push(message('import.continued'));
  return {
    table,
    warnings,
    blocks: onSheet,
    shape,
    leftOut,
    numbersLeftOut:
      numbersLeftOut(blocks) + (shape === 'series' ? Math.max(0, figureCount(joined) - figureCount(raw)) : 0),
    tableCount: others.length + 1,
    emptyLabels: labelled.emptyLabels,
    rowLabel,
  };
}
