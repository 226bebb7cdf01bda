// The rows of a dataset as they are, its own totals among them.
import { pick } from '@shared/arrays/indices';
import { message, type Text } from '@shared/locales/text';
import type { Cell } from '@shared/output/blocks';
import type { Heading } from '@shared/output/tables';
import { structureColumns, type Structure } from '@shared/structure/structure';
import type { Column } from '@shared/table/table';
import { shownValue } from '../../transforms/groups';
import { checkSize, type Draft } from '../finish';
import { decimalsOf, headingsOf } from './measures';

export function listingOf(columns: Column[], rows: Int32Array, decimals: number | null, structure?: Structure): Draft {
  checkSize(rows.length, columns.length);
  const keys = structureColumns(structure && { ...structure, weight: undefined });
  const isFigure = ({ type, level, role, name, valueLabels }: Column): boolean =>
    type === 'number' && level !== 'nominal' && role !== 'id' && !keys.includes(name) && !valueLabels?.length;
  const { titles, notes } = headingsOf(
    columns.map((column) => (isFigure(column) ? column : ({ ...column, type: 'text' } as Column))),
  );
  const headings = columns.map((column, place): Heading => {
    const label: Text = titles[place];
    if (!isFigure(column)) return { label };
    return {
      label,
      decimals: decimals ?? column.decimals ?? decimalsOf([...pick(column.values as Float64Array, rows)]),
    };
  });
  const cellOf = (column: Column, row: number): Cell =>
    isFigure(column) ? (column.values[row] as number) : shownValue(column, row);
  return {
    title: message('pivot.title.listing'),
    columns: headings,
    rows: Array.from(rows, (row) => columns.map((column) => cellOf(column, row))),
    notes,
  };
}
