import { isDeepStrictEqual } from 'node:util';
import { indices } from '@shared/arrays/indices';
import type { Edit, Filter } from '@shared/project/edits';
import type { EditStep, EditStepOf } from '@shared/recipes/edit-steps';
import type { Dataset } from '../dataset/dataset';
import type { DatasetDraft } from '../dataset/draft';
import { shownRows } from './filters';
import {
  describeDeletedRows,
  describeRows,
  labelColumns,
  referToRows,
  repeatedAmong,
  witnessColumns,
  writtenRows,
} from './row-keys';
import { columnsIn, rowsIn, sweptBy, type Sheet } from './sheet';

type Without<Step> = Step extends EditStep ? Omit<Step, 'data'> : never;
type Described = Without<EditStep>;

const namesOf = (dataset: Dataset, columns: number[]): string[] =>
  columns.map((column) => dataset.variable(column).name);

function insertedColumns(before: Dataset, after: Dataset, at: number): Described[] {
  const first = Math.min(at, before.columnCount);
  const columns = after.variables.slice(first, first + after.columnCount - before.columnCount).map(({ name }) => name);
  return columns.length > 0 ? [{ do: 'insertColumns', columns, before: before.variables.at(first)?.name }] : [];
}

/** An empty column takes its type from what is typed into it, and a date column its unit. */
function retypedColumns(before: Dataset, after: DatasetDraft): Described[] {
  return [...after.typedInto.keys()].flatMap((column): Described[] => {
    const { name, type, level, dateUnit, decimals, valueLabels, missingCodes, missingRange } = after.variable(column);
    const previous = before.variables.at(column) ?? { type: 'number', dateUnit: undefined };
    const same = type === previous.type && dateUnit === previous.dateUnit;
    // A change of type would otherwise convert or drop the rest.
    const set = { type, level, dateUnit, decimals, valueLabels, missingCodes, missingRange };
    return same ? [] : [{ do: 'changeVariables', columns: [name], set }];
  });
}

function changedCells(before: Dataset, after: DatasetDraft): Described[] {
  const columns = [...after.typedInto.keys()];
  const touched = [...new Set([...after.typedInto.values()].flatMap((rows) => Array.from(rows)))];
  const rows = touched.filter((row) => row < before.rowCount).sort((a, b) => a - b);
  const old = columns.filter((column) => column < before.columnCount);
  const was = writtenRows(before, old, rows).map((values) => columns.map((_, c) => values[c] ?? null));
  const now = writtenRows(after, columns, rows);
  const changed = [...rows.keys()].filter((i) => !isDeepStrictEqual(was[i], now[i]));
  if (changed.length === 0) return [];
  const changedRows = changed.map((i) => rows[i]);
  const fillsGap = changed.some((i) => was[i].every((value) => value === null));
  const { key, rows: references } = referToRows(before, changedRows, fillsGap ? witnessColumns(before, columns) : []);
  const relabels = labelColumns(after).some((column) => after.typedInto.has(column));
  return [
    {
      do: 'setCells',
      key,
      columns: namesOf(after, columns),
      rows: references.map((reference, place) => ({
        ...reference,
        was: was[changed[place]],
        now: now[changed[place]],
      })),
      repeats: (relabels && repeatedAmong(after, changedRows).length > 0) || undefined,
    },
  ];
}

function addedRows(before: Dataset, after: DatasetDraft): Described[] {
  const rows = [...indices(after.rowCount - before.rowCount)].map((offset) => before.rowCount + offset);
  if (rows.length === 0) return [];
  const columns = [...after.typedInto.keys()];
  const repeats = repeatedAmong(after, rows).length > 0 || undefined;
  return [{ do: 'addRows', columns: namesOf(after, columns), values: writtenRows(after, columns, rows), repeats }];
}

function typedSteps(before: Dataset, after: DatasetDraft): Described[] {
  return [
    ...insertedColumns(before, after, before.columnCount),
    ...retypedColumns(before, after),
    ...changedCells(before, after),
    ...addedRows(before, after),
  ];
}

function blankRows({ dataset, shown }: Sheet, at: number, count: number): Described {
  const next = at < shown.length ? referToRows(dataset, [shown[at]]) : undefined;
  const values = Array.from({ length: count }, () => []);
  return { do: 'addRows', columns: [], values, before: next && { key: next.key, ...next.rows[0] } };
}

function describe(edit: Edit, sheet: Sheet, after: DatasetDraft, filters: Filter[]): Described[] {
  const { dataset: before, shown } = sheet;
  const columns = 'range' in edit && edit.range ? namesOf(before, columnsIn(sheet, edit.range)) : undefined;
  const rows = 'range' in edit && edit.range ? rowsIn(sheet, edit.range) : shown;
  const everyRow = rows.length === before.rowCount;
  switch (edit.kind) {
    case 'replace':
      return everyRow
        ? [{ do: 'replace', search: edit.search, replacement: edit.replacement, columns }]
        : typedSteps(before, after);
    case 'clear': {
      const typed = columnsIn(sheet, edit.range).filter((column) => !before.variable(column).formula);
      return everyRow ? [{ do: 'clearColumns', columns: namesOf(before, typed) }] : typedSteps(before, after);
    }
    case 'insertRows':
      return [blankRows(sheet, edit.at, edit.count)];
    case 'deleteRows':
      return [{ do: 'deleteRows', ...describeDeletedRows(before, rows) }];
    case 'markTotals':
      return [{ do: 'markTotals', ...describeRows(before, rows), total: edit.total }];
    case 'moveRows':
      return [{ do: 'moveRows', ...describeRows(before, rowsIn(sheet, sweptBy(edit))), by: edit.by }];
    case 'selectShown':
      // Rows that were edited out of a filter stay on screen, and then the filter no longer describes them.
      return filters.every((filter) => 'values' in filter || 'comparison' in filter) &&
        isDeepStrictEqual(shownRows(before, filters), shown)
        ? [{ do: 'selectWhere', filters: filters.filter(({ column }) => before.indexOf(column) >= 0) }]
        : [{ do: 'selectRows', ...describeRows(before, shown) }];
    case 'sort':
      return [{ do: 'sort', column: before.variable(edit.column).name, descending: edit.descending || undefined }];
    case 'insertColumns':
      return insertedColumns(before, after, edit.at);
    case 'deleteColumns': {
      const empty = namesOf(
        before,
        edit.columns.filter((column) => before.isBlank(column)),
      );
      return [
        { do: 'deleteColumns', columns: namesOf(before, edit.columns), empty: empty.length > 0 ? empty : undefined },
      ];
    }
    case 'moveColumns':
      return [{ do: 'moveColumns', columns: namesOf(before, columnsIn(sheet, sweptBy(edit))), by: edit.by }];
    case 'setStructure':
      return [{ do: 'setStructure', unit: edit.unit, time: edit.time, weight: edit.weight }];
    case 'changeVariables': {
      const removed = Object.entries(edit.patch).flatMap(([property, value]) =>
        value === undefined ? [property] : [],
      );
      const unset = removed.length > 0 ? (removed as EditStepOf<'changeVariables'>['unset']) : undefined;
      return [{ do: 'changeVariables', columns: namesOf(before, edit.columns), set: edit.patch, unset }];
    }
    default:
      return typedSteps(before, after);
  }
}

/** An edit of positions on screen, restated so that it means the same in another edition of the data. */
export function stepsOfEdit(
  data: string,
  edit: Edit,
  before: Sheet,
  after: DatasetDraft,
  filters: Filter[],
): EditStep[] {
  return describe(edit, before, after, filters).map(
    ({ do: kind, ...rest }) => ({ do: kind, data, ...rest }) as EditStep,
  );
}
