import type { DistinctValues, RangeSummary, SheetOutline, ShownRow } from '@shared/ipc/data-requests';
import type { Range, View } from '@shared/project/edits';
import { isMissingCode } from '@shared/table/rows';
import { cellAt, ROW_FLAG, type CellValue } from '@shared/table/table';
import { Dataset } from '../dataset/dataset';
import type { Project } from '../project';
import { shownRows } from './filters';
import { columnsIn, MOST_RANGE_CELLS, rowsIn, type Sheet } from './sheet';

const MOST_DISTINCT_VALUES = 300;

/** The rows that the grid shows. Ranges count these, so only the grid's own requests and edits replace them. */
const onScreen = new WeakMap<Project, { key: string; shown: Int32Array }>();
const keyOf = (project: Project, revision: number, { filters }: View): string =>
  JSON.stringify([project.timesOverwritten, revision, filters]);

export function keepOnScreen(project: Project, revision: number, view: View, shown: Int32Array): void {
  onScreen.set(project, { key: keyOf(project, revision, view), shown });
}

export function sheetOf(project: Project, view: View): Sheet {
  const item = project.item(view.datasetId, 'dataset');
  const dataset = Dataset.of(project, item);
  const last = onScreen.get(project);
  return {
    dataset,
    shown: last?.key === keyOf(project, item.revision, view) ? last.shown : shownRows(dataset, view.filters),
  };
}

/** The sheet that the grid is about to show. */
export function showSheet(project: Project, view: View): Sheet {
  const sheet = sheetOf(project, view);
  keepOnScreen(project, project.item(view.datasetId).revision, view, sheet.shown);
  return sheet;
}

export function outlineOf({ dataset, shown }: Sheet): SheetOutline {
  const flags = dataset.rowFlags() ?? new Uint8Array();
  const countOf = (flag: number): number => flags.reduce((count, row) => count + Number((row & flag) !== 0), 0);
  const { variables, rowCount, notes, structure } = dataset;
  const [totalCount, deselectedCount] = [countOf(ROW_FLAG.total), countOf(ROW_FLAG.deselected)];
  return { variables, rowCount, notes, structure, shownCount: shown.length, totalCount, deselectedCount };
}

export function readRows(sheet: Sheet, top: number, bottom: number): ShownRow[] {
  const rows = rowsIn(sheet, { top, bottom });
  const flags = sheet.dataset.flagsAt(rows);
  const columns = sheet.dataset.variables.map((_, column) => sheet.dataset.cells(column, rows));
  return Array.from(rows, (row, i) => ({ row, flags: flags[i], cells: columns.map((values) => values[i]) }));
}

/** Undefined for a range too large to sum while the user is still dragging. */
export function summariseRange(sheet: Sheet, range: Range): RangeSummary | undefined {
  const [rows, columns] = [rowsIn(sheet, range), columnsIn(sheet, range)];
  if (rows.length * columns.length > MOST_RANGE_CELLS) return undefined;
  const summary = { filled: 0, numbers: 0, sum: 0, min: Infinity, max: -Infinity };
  for (const column of columns) {
    const variable = sheet.dataset.variable(column);
    for (const value of sheet.dataset.cells(column, rows)) {
      if (value === null || isMissingCode(variable, value)) continue;
      summary.filled++;
      if (variable.type !== 'number' || typeof value !== 'number') continue;
      summary.numbers++;
      summary.sum += value;
      summary.min = Math.min(summary.min, value);
      summary.max = Math.max(summary.max, value);
    }
  }
  return summary;
}

/** In order of first appearance; null when there are too many to choose from. */
export function distinctValues(dataset: Dataset, index: number): DistinctValues {
  const column = dataset.column(index);
  const counts = new Map<CellValue, number>();
  for (let row = 0; row < dataset.rowCount; row++) {
    const value = cellAt(column, row);
    counts.set(value, (counts.get(value) ?? 0) + 1);
    if (counts.size > MOST_DISTINCT_VALUES) return null;
  }
  return Array.from(counts, ([value, count]) => ({ value, count }));
}
