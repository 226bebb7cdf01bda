import type { DatasetDraft } from '@main/project/dataset/draft';
import { checkEditable } from '@main/project/editing/cell-edits';
import { shownRows } from '@main/project/editing/filters';
import {
  caseKeys,
  figureCounts,
  findRows,
  labelColumns,
  repeatedAmong,
  rowValues,
  storedValue,
  writtenRows,
} from '@main/project/editing/row-keys';
import { replace } from '@main/project/editing/search';
import { EVERYTHING, type DraftSheet } from '@main/project/editing/sheet';
import * as structure from '@main/project/editing/structure-edits';
import { changeVariables, setStructure } from '@main/project/editing/variable-edits';
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { EditStep, EditStepOf, RowReference, SomeRows } from '@shared/recipes/edit-steps';
import { rowsWhere } from '@shared/table/rows';
import type { CellValue } from '@shared/table/table';
import type { DisplacedRows, RowMisfit } from './misfits';

const misfits = (kind: RowMisfit['kind'], references: RowReference[], keys: string[] = []): RowMisfit[] =>
  references.map(({ at }, i) => ({ kind, labels: at, key: keys[i] }));
const columnsNamed = (dataset: DatasetDraft, names: string[]): number[] =>
  names.map((name) => dataset.indexOfNamed(name));

function writeRows(dataset: DatasetDraft, columns: number[], rows: number[], written: CellValue[][]): void {
  columns.forEach((column, c) => {
    const variable = dataset.variable(column);
    checkEditable(variable);
    const values = written.map((own, i) => {
      const value = storedValue(variable, own[c] ?? null);
      if (value !== undefined) return value;
      const type = message(`type.${variable.type}`);
      throw new UserError('edit.wrongType', { text: String(own[c]), name: variable.name, row: rows[i] + 1, type });
    });
    dataset.setCells(column, rows, values);
  });
}

/** A row that was typed in gives way once the file has one with the same labels. */
function dropRepeated(dataset: DatasetDraft, typedRows: number[]): RowMisfit[] {
  const repeated = new Set(repeatedAmong(dataset, typedRows));
  if (repeated.size === 0) return [];
  const labels = writtenRows(dataset, labelColumns(dataset), [...repeated]);
  const keys = caseKeys(dataset, [...repeated]);
  dataset.arrangeRows(rowsWhere(dataset.rowCount, (row) => !repeated.has(row)));
  return misfits(
    'repeated',
    labels.map((at) => ({ at })),
    keys,
  );
}

/** A cell is changed only if it still holds the value that was replaced. */
function setCells(dataset: DatasetDraft, step: EditStepOf<'setCells'>): RowMisfit[] {
  const columns = columnsNamed(dataset, step.columns);
  const found = findRows(dataset, step.key, step.rows);
  const present = step.rows.flatMap((edit, i) => (found[i] < 0 ? [] : [{ ...edit, row: found[i] }]));
  const current = rowValues(
    dataset,
    columns,
    present.map(({ row }) => row),
  );
  const holds = (i: number, written: CellValue[]): boolean =>
    columns.every((column, c) => current[i][c] === storedValue(dataset.variable(column), written[c] ?? null));
  const due = present.filter(({ was }, i) => holds(i, was));
  const revised = present.filter(({ was, now }, i) => !holds(i, was) && !holds(i, now));
  writeRows(
    dataset,
    columns,
    due.map(({ row }) => row),
    due.map(({ now }) => now),
  );
  const labels = labelColumns(dataset);
  const newlyLabelled = due.filter(({ was }) =>
    columns.some((column, c) => labels.includes(column) && was[c] === null),
  );
  return [
    ...misfits(
      'noRow',
      step.rows.filter((_, i) => found[i] < 0),
    ),
    ...misfits(
      'otherValue',
      revised,
      caseKeys(
        dataset,
        revised.map(({ row }) => row),
      ),
    ),
    ...(step.repeats
      ? []
      : dropRepeated(
          dataset,
          newlyLabelled.map(({ row }) => row),
        )),
  ];
}

function addRows(dataset: DatasetDraft, { columns, values, before, repeats }: EditStepOf<'addRows'>): RowMisfit[] {
  const [next] = before ? findRows(dataset, before.key, [before]) : [-1];
  const at = next < 0 ? dataset.rowCount : next;
  structure.insertRows({ dataset, shown: indices(dataset.rowCount) }, { kind: 'insertRows', at, count: values.length });
  const rows = values.map((_, offset) => at + offset);
  writeRows(dataset, columnsNamed(dataset, columns), rows, values);
  // A recipe written by hand, or of format 1, says nothing of a pasted table's structure.
  if (rows.length === dataset.rowCount) dataset.review();
  return repeats ? [] : dropRepeated(dataset, rows);
}

function locate(dataset: DatasetDraft, { key = [], rows }: SomeRows): { found: Int32Array; lost: RowReference[] } {
  if (Array.isArray(rows)) {
    const found = findRows(dataset, key, rows);
    return {
      found: Int32Array.from(new Set(found.filter((row) => row >= 0))),
      lost: rows.filter((_, i) => found[i] < 0),
    };
  }
  if (rows.fingerprint !== dataset.fingerprint()) throw new UserError('recipe.misfit.byPosition');
  const chosen = new Uint8Array(dataset.rowCount);
  for (const [first, last] of rows.spans) chosen.fill(1, first - 1, last);
  return { found: rowsWhere(dataset.rowCount, (row) => chosen[row] === 1), lost: [] };
}

/** Spares a row that was deleted for being empty and no longer is, and one that took the place of a typed row. */
function deleteRows(dataset: DatasetDraft, step: EditStepOf<'deleteRows'>, displaced: DisplacedRows): RowMisfit[] {
  const { key = [], rows: references } = step;
  const remove = (shown: Int32Array): void =>
    structure.deleteRows({ dataset, shown }, { kind: step.do, range: EVERYTHING });
  if (!Array.isArray(references)) {
    remove(locate(dataset, step).found);
    return [];
  }
  const found = findRows(dataset, key, references);
  const present = references.flatMap((reference, i) => (found[i] < 0 ? [] : { ...reference, row: found[i] }));
  const rows = present.map(({ row }) => row);
  const keys = caseKeys(dataset, rows);
  const counts = present.some(({ figures }) => figures !== undefined) ? figureCounts(dataset, rows).counts : [];
  const fates = Map.groupBy(present, ({ figures = Infinity }, i) => {
    if (displaced.absorbs(keys[i])) return 'spared';
    return counts[i] > figures ? (figures === 0 ? 'nowFilled' : 'moreFigures') : 'deleted';
  });
  remove(Int32Array.from(new Set(fates.get('deleted')?.map(({ row }) => row))));
  return [
    ...misfits(
      'noRow',
      references.filter(({ figures }, i) => found[i] < 0 && figures !== 0),
    ),
    ...(['nowFilled', 'moreFigures'] as const).flatMap((kind) => misfits(kind, fates.get(kind) ?? [])),
  ];
}

/** A column that is gone already needs no deleting. */
function deleteColumns(dataset: DatasetDraft, { columns, empty = [] }: EditStepOf<'deleteColumns'>): RowMisfit[] {
  const present = columns.filter((name) => dataset.indexOf(name) >= 0);
  const filled = present.filter((name) => empty.includes(name) && !dataset.isBlank(dataset.indexOf(name)));
  const doomed = columnsNamed(
    dataset,
    present.filter((name) => !filled.includes(name)),
  );
  structure.deleteColumns({ dataset, shown: indices(dataset.rowCount) }, { kind: 'deleteColumns', columns: doomed });
  return misfits(
    'nowFilled',
    filled.map((name) => ({ at: [name] })),
  );
}

function editRows(dataset: DatasetDraft, step: EditStepOf<'moveRows' | 'markTotals' | 'selectRows'>): RowMisfit[] {
  const { found, lost } = locate(dataset, step);
  const sheet = { dataset, shown: found };
  if (step.do === 'markTotals') structure.markTotals(sheet, { kind: step.do, range: EVERYTHING, total: step.total });
  if (step.do === 'selectRows') structure.selectShown(sheet);
  if (step.do === 'moveRows' && lost.length === 0)
    dataset.arrangeRows(structure.rotate(indices(dataset.rowCount), sheet.shown, step.by));
  return misfits('noRow', lost);
}

function insertColumns(dataset: DatasetDraft, { columns, before }: EditStepOf<'insertColumns'>): void {
  const names = [...new Set(columns)];
  const taken = names.find((name) => name === '' || dataset.indexOf(name) >= 0);
  if (taken !== undefined) throw new UserError('edit.nameTaken', { name: taken });
  const next = before === undefined ? -1 : dataset.indexOf(before);
  dataset.insertColumns(next < 0 ? dataset.columnCount : next, names);
}

/** Edits that are rules, and so hold for the rows of any edition. */
async function editByRule(sheet: DraftSheet, step: EditStep): Promise<void> {
  const { dataset } = sheet;
  const columns =
    'columns' in step && step.columns && step.do !== 'insertColumns' ? columnsNamed(dataset, step.columns) : undefined;
  switch (step.do) {
    case 'selectWhere':
      for (const { column } of step.filters) dataset.indexOfNamed(column);
      return structure.selectShown({ dataset, shown: shownRows(dataset, step.filters) });
    case 'sort':
      return structure.sort(sheet, {
        kind: 'sort',
        column: dataset.indexOfNamed(step.column),
        descending: step.descending ?? false,
      });
    case 'replace':
      for (const range of columns?.map((column) => ({ ...EVERYTHING, left: column, right: column })) ?? [EVERYTHING])
        await replace(sheet, { ...step, kind: 'replace', range });
      return;
    case 'insertColumns':
      return insertColumns(dataset, step);
    case 'clearColumns':
      return columns!.forEach((column) => dataset.emptyColumn(column));
    case 'moveColumns':
      return dataset.arrangeColumns([
        ...structure.rotate(indices(dataset.columnCount), [...new Set(columns)], step.by),
      ]);
    case 'setStructure':
      return setStructure(sheet, step);
    case 'changeVariables': {
      const removed = Object.fromEntries((step.unset ?? []).map((property) => [property, undefined]));
      return changeVariables(sheet, { kind: step.do, columns: columns!, patch: { ...step.set, ...removed } });
    }
  }
}

/** Does as much of a recorded edit as fits this data, and resolves to what did not. */
export async function performEdit(
  dataset: DatasetDraft,
  step: EditStep,
  displaced: DisplacedRows,
): Promise<RowMisfit[]> {
  if (step.do === 'deleteRows') return deleteRows(dataset, step, displaced);
  if (step.do === 'deleteColumns') return deleteColumns(dataset, step);
  if (step.do === 'setCells') return setCells(dataset, step);
  if (step.do === 'addRows') return addRows(dataset, step);
  if ('rows' in step) return editRows(dataset, step);
  await editByRule({ dataset, shown: indices(dataset.rowCount) }, step);
  return [];
}
