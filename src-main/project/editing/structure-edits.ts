import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { dependsOnRowOrder, formulaInputs } from '@shared/formula/live';
import type { EditOf } from '@shared/project/edits';
import { rowsWhere, withoutMissingCodes } from '@shared/table/rows';
import { ranksOf, reversed, sortRows } from '@shared/table/row-order';
import { checkTableSize, ROW_FLAG } from '@shared/table/table';
import { NEW_ROW } from '../dataset/draft';
import { columnsIn, rowsIn, sweptBy, type DraftSheet } from './sheet';

/** `order` with the entries at `places` rotated by one, which moves a block past its neighbour. */
export function rotate(order: Int32Array, places: ArrayLike<number>, by: -1 | 1): Int32Array {
  for (let i = 0; i < places.length; i++) order[places[(i + by + places.length) % places.length]] = places[i];
  return order;
}

export function insertRows({ dataset, shown }: DraftSheet, { at, count }: EditOf<'insertRows'>): void {
  checkTableSize(dataset.rowCount + count, dataset.columnCount);
  const start = shown[at] ?? dataset.rowCount;
  dataset.arrangeRows(
    indices(dataset.rowCount + count).map((row) => (row < start ? row : row < start + count ? NEW_ROW : row - count)),
  );
}

export function deleteRows(sheet: DraftSheet, { range }: EditOf<'deleteRows'>): void {
  const doomed = new Uint8Array(sheet.dataset.rowCount);
  for (const row of rowsIn(sheet, range)) doomed[row] = 1;
  sheet.dataset.arrangeRows(rowsWhere(doomed.length, (row) => !doomed[row]));
}

export function moveRows(sheet: DraftSheet, edit: EditOf<'moveRows'>): void {
  const span = sweptBy(edit);
  if (span.top < 0 || span.bottom >= sheet.shown.length) return;
  sheet.dataset.arrangeRows(rotate(indices(sheet.dataset.rowCount), rowsIn(sheet, span), edit.by));
}

/** Total rows stay where they are. */
export function sort({ dataset }: DraftSheet, { column, descending }: EditOf<'sort'>): void {
  const names = dataset.variables
    .filter(({ formula }) => formula && dependsOnRowOrder(formula, dataset.structure))
    .map(({ name }) => name);
  if (names.length > 0) throw new UserError('edit.orderMatters', { names });
  const flags = dataset.rowFlags();
  const places = rowsWhere(dataset.rowCount, (row) => !((flags?.[row] ?? 0) & ROW_FLAG.total));
  const ranks = ranksOf(withoutMissingCodes(dataset.column(column)), true);
  const order = indices(dataset.rowCount);
  const sorted = sortRows(places, [descending ? reversed(ranks) : ranks]);
  for (let i = 0; i < places.length; i++) order[places[i]] = sorted[i];
  dataset.arrangeRows(order);
}

export function markTotals(sheet: DraftSheet, { range, total }: EditOf<'markTotals'>): void {
  const flags = sheet.dataset.rowFlags() ?? new Uint8Array(sheet.dataset.rowCount);
  for (const row of rowsIn(sheet, range))
    flags[row] = total ? flags[row] | ROW_FLAG.total : flags[row] & ~ROW_FLAG.total;
  sheet.dataset.setRowFlags(flags);
}

export function selectShown({ dataset, shown }: DraftSheet): void {
  const flags = (dataset.rowFlags() ?? new Uint8Array(dataset.rowCount)).map((flag) => flag | ROW_FLAG.deselected);
  for (const row of shown) flags[row] &= ~ROW_FLAG.deselected;
  dataset.setRowFlags(flags);
}

export function insertColumns({ dataset }: DraftSheet, { at, count }: { at: number; count: number }): void {
  checkTableSize(dataset.rowCount, dataset.columnCount + count);
  const taken = new Set(dataset.variables.map(({ name }) => name));
  const added = [];
  for (let number = 1; added.length < count; number++) {
    if (!taken.has(`V${number}`)) added.push(`V${number}`);
  }
  dataset.insertColumns(at, added);
}

export function deleteColumns({ dataset }: DraftSheet, { columns }: EditOf<'deleteColumns'>): void {
  const doomed = new Set(columns.map((column) => dataset.variable(column).name));
  const kept = [...indices(dataset.columnCount)].filter((column) => !doomed.has(dataset.variable(column).name));
  for (const { name: user, formula } of kept.map((column) => dataset.variable(column))) {
    const name = formula && formulaInputs(formula).find((input) => doomed.has(input));
    if (name) throw new UserError('edit.usedByFormula', { name, user });
  }
  dataset.arrangeColumns(kept);
}

export function moveColumns(sheet: DraftSheet, edit: EditOf<'moveColumns'>): void {
  const span = sweptBy(edit);
  if (span.left < 0 || span.right >= sheet.dataset.columnCount) return;
  sheet.dataset.arrangeColumns([...rotate(indices(sheet.dataset.columnCount), columnsIn(sheet, span), edit.by)]);
}
