import type { MessageKey } from '@shared/locales/catalogue';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Cell, TableBlock } from '@shared/output/blocks';
import type { Table } from '@shared/table/table';
import { tableBlock } from '../common/tables';

const MOST_ROWS = 200;

export function newDatasetSentence({ rowCount, columns }: Table): Message {
  return message('transform.newDataset', { rows: rowCount, columns: columns.length });
}

export function newColumnsSentence(columns: Table['columns']): Message {
  return message('transform.reading.columns', { names: columns.map(({ name }) => name) });
}

export function withinGroupsSentence(names: string[]): Message[] {
  return sentenceIf(names.length > 0, 'transform.methods.by', { names });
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
    const columns = headings.flatMap((heading) => (heading ? [message(heading)] : []));
    const all = [...cut, ...notes];
    return count > 0 ? [tableBlock(id, title, columns, rows, { notes: all })] : [];
  }
}
