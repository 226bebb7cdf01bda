// What every finished table shares: its limits, the user's title and notes, and its figures as a dataset.
import { UserError } from '@shared/errors';
import { message, type Language, type Text } from '@shared/locales/text';
import type { Cell, TableBlock } from '@shared/output/blocks';
import { showTable } from '@shared/output/table-text';
import type { Heading } from '@shared/output/tables';
import { numberColumn, tableOf, textColumn, type Table } from '@shared/table/table';
import { freeName } from '@shared/table/variable';

const MOST_ROWS = 5000;
const MOST_COLUMNS = 250;
const MOST_CELLS = 100_000;

export function checkSize(rows: number, columns: number): void {
  if (rows > MOST_ROWS) throw new UserError('tables.tooLong', { count: rows, max: MOST_ROWS });
  if (columns > MOST_COLUMNS) throw new UserError('tables.tooWide', { count: columns, max: MOST_COLUMNS });
  if (rows * columns > MOST_CELLS) throw new UserError('tables.tooLarge', { rows, columns, max: MOST_CELLS });
}

export const qualified = (name: Text, detail: Text): Text => message('tables.qualified', { name, detail });

/** Labels that a reader, or a live number in a report, could not tell apart each get their `detail`. */
export function distinguished(labels: string[], detail: (place: number) => string, reserved: string[] = []): string[] {
  const counts = Map.groupBy([...labels, ...reserved], (label) => label);
  return labels.map((label, place) => (counts.get(label)!.length > 1 ? `${label} (${detail(place)})` : label));
}

export interface Draft {
  title: Text;
  columns: Heading[];
  rows: Cell[][];
  notes: Text[];
}

function asDataset(block: TableBlock, language: Language): Table {
  const { groups, columns, rows } = showTable(block, language);
  const upper = groups.flatMap(({ text, span }) => Array<string>(span).fill(text));
  const taken = new Set<string>();
  return tableOf(
    columns.map(({ text, numeric }, place) => {
      const name = freeName([upper[place], text].filter(Boolean).join(' / ') || 'row', taken);
      taken.add(name);
      const cells = rows.map((row) => row[place]);
      return numeric && !cells.some(({ isComposed }) => isComposed)
        ? numberColumn(
            name,
            cells.map(({ value }) => value ?? NaN),
          )
        : textColumn(
            name,
            cells.map((cell) => cell.text || null),
          );
    }),
  );
}

export function finish(
  draft: Draft,
  { title, notes }: { title: string; notes: string },
  language: Language,
): { blocks: [TableBlock]; table: Table } {
  checkSize(draft.rows.length, draft.columns.length);
  const own = notes.split('\n').flatMap((line) => line.trim() || []);
  const block: TableBlock = {
    type: 'table',
    id: 'table',
    ...draft,
    title: title.trim() || draft.title,
    notes: [...draft.notes, ...own],
  };
  return { blocks: [block], table: asDataset(block, language) };
}
