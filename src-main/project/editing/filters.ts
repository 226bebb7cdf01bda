import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { ColumnFilter, Filter } from '@shared/project/edits';
import { cellText } from '@shared/table/cell-text';
import { parseCell } from '@shared/table/parse-value';
import { isMissingCode, rowsWhere } from '@shared/table/rows';
import { cellAt, type CellValue, type Column } from '@shared/table/table';
import type { Dataset } from '../dataset/dataset';

type Present = NonNullable<CellValue>;

const ORDERINGS = {
  '>': (value: Present, limit: Present) => value > limit,
  '>=': (value: Present, limit: Present) => value >= limit,
  '<': (value: Present, limit: Present) => value < limit,
  '<=': (value: Present, limit: Present) => value <= limit,
};

function testOf(filter: ColumnFilter, column: Column): (value: CellValue) => boolean {
  if ('values' in filter) {
    const wanted = new Set(filter.values);
    return (value) => wanted.has(value);
  }
  // A missing code meets a condition as an empty cell does, unless it is the very value that is asked for.
  const known = (value: CellValue): CellValue => (isMissingCode(column, value) ? null : value);
  if (filter.comparison === 'contains') {
    const part = filter.text.toLowerCase();
    return (value) => cellText(column, known(value)).toLowerCase().includes(part);
  }
  const limit = parseCell(column, filter.text);
  if (limit === undefined) {
    throw new UserError('edit.badFilter', {
      text: filter.text,
      name: column.name,
      type: message(`type.${column.type}`),
    });
  }
  const equals = (value: CellValue): boolean => value === limit || known(value) === limit;
  if (filter.comparison === '=') return equals;
  if (filter.comparison === '<>') return (value) => !equals(value);
  const holds = ORDERINGS[filter.comparison];
  return (value) => known(value) !== null && limit !== null && holds(value!, limit);
}

/** The rows that pass every filter. A filter on a column that no longer exists hides nothing. */
export function shownRows(dataset: Dataset, filters: Filter[]): Int32Array {
  const tests = filters.flatMap((filter) => {
    if ('slots' in filter) {
      const [bits, slots] = [Buffer.from(filter.slots, 'base64'), dataset.allSlots() ?? indices(dataset.rowCount)];
      return [(row: number) => (bits[slots[row] >> 3] & (1 << (slots[row] & 7))) !== 0];
    }
    const index = dataset.indexOf(filter.column);
    if (index < 0) return [];
    const column = dataset.column(index);
    const passes = testOf(filter, column);
    return [(row: number) => passes(cellAt(column, row))];
  });
  if (tests.length === 0) return indices(dataset.rowCount);
  return rowsWhere(dataset.rowCount, (row) => tests.every((passes) => passes(row)));
}

export function filterOfRows(dataset: Dataset, rows: Int32Array): Filter {
  const all = dataset.allSlots();
  const slots = all ? rows.map((row) => all[row]) : rows;
  const bits = Buffer.alloc((slots.reduce((last, slot) => Math.max(last, slot), 0) >> 3) + 1);
  for (const slot of slots) bits[slot >> 3] |= 1 << (slot & 7);
  return { slots: bits.toString('base64') };
}
