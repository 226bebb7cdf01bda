import type { MessageKey } from '@shared/locales/catalogue';
import { message, type Message, type MessageValues } from '@shared/locales/text';
import type { Cell, NoteBlock, TableBlock } from '@shared/output/blocks';
import type { Table } from '@shared/table/table';

const MOST_ROWS = 200;

export function note(id: string, key: MessageKey, values?: MessageValues): NoteBlock {
  return { type: 'note', id, tone: 'plain', text: message(key, values) };
}

export function newDatasetNote({ rowCount, columns }: Table): NoteBlock {
  return note('dataset', 'transform.newDataset', { rows: rowCount, columns: columns.length });
}

/** A table of what was done. It keeps its first rows only, since there may be one for each of 100,000 groups. */
export class RecordTable {
  private readonly rows: Cell[][] = [];
  private count = 0;

  /** A false heading drops its column. */
  constructor(
    private readonly id: string,
    private readonly title: MessageKey,
    private readonly headings: (MessageKey | false)[],
  ) {}

  add(row: () => Cell[]): void {
    if (++this.count <= MOST_ROWS) this.rows.push(row().filter((_, index) => this.headings[index]));
  }

  /** No block if there are no rows. */
  blocks(...notes: Message[]): TableBlock[] {
    const { id, title, headings, rows, count } = this;
    const cut = count > rows.length ? [message('transform.firstRows', { shown: rows.length, count })] : [];
    const columns = headings.flatMap((heading) => (heading ? [{ label: message(heading) }] : []));
    const all = [...cut, ...notes];
    return count > 0 ? [{ type: 'table', id, title: message(title), columns, rows, notes: all }] : [];
  }
}
