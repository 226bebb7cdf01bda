import type { MessageKey } from '@shared/locales/catalogue';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { Table } from '@shared/table/table';
import { keyedTable, type Columns, type KeyedRow } from '../common/tables';
import { titlesOf } from '../common/variables';

const MOST_ROWS = 200;

export function newDatasetSentence({ rowCount, columns }: Table): Message {
  return message('transform.newDataset', { rows: rowCount, columns: columns.length });
}

export function newColumnsSentence(columns: Table['columns']): Message {
  return message('transform.reading.columns', { names: columns.map(({ name }) => name) });
}

export function withinGroupsSentence(table: Table, names: string[]): Message[] {
  return sentenceIf(names.length > 0, 'transform.methods.by', { names: titlesOf(table, names) });
}

/** The rules that the user typed, to be quoted one by one. */
export const linesOf = (text: string): Message[] =>
  text
    .split(/[\n;；]/)
    .filter((line) => line.trim())
    .map((line) => message('transform.quoted', { text: line.trim() }));

/** A table of what was done. It keeps its first rows only, since there may be one for each of 100,000 groups. */
export class RecordTable<const C extends Columns> {
  private readonly rows: KeyedRow<C>[] = [];
  private count = 0;

  constructor(
    private readonly id: string,
    private readonly title: MessageKey,
    private readonly columns: C,
  ) {}

  add(row: () => KeyedRow<C>): void {
    if (++this.count <= MOST_ROWS) this.rows.push(row());
  }

  /** No block if there are no rows. */
  blocks(...notes: Message[]): TableBlock[] {
    const { id, title, columns, rows, count } = this;
    const cut = count > rows.length ? [message('transform.firstRows', { shown: rows.length, count })] : [];
    const all = [...cut, ...notes];
    return count > 0 ? [keyedTable(id, title, columns, rows, { notes: all })] : [];
  }
}
