import { lossesIn, withoutDeselected } from '@main/formats/losses';
import { tableFormatOf, writeTable } from '@main/formats/write-table';
import { message } from '@shared/locales/text';
import type { Table } from '@shared/table/table';
import type { Terminal } from './terminal';

const MOST_LABELS = 20;

/** Plain text has no place for the labels of the columns that Almanac added, so they are told beside it. */
export function tellLabels({ columns }: Table, terminal: Terminal): void {
  const labels = columns.flatMap(({ name, givenLabel: label }) =>
    label ? message('cli.columnIs', { name, label }) : [],
  );
  for (const line of labels.slice(0, MOST_LABELS)) terminal.tell(terminal.text(line));
}

/** What `--save-data` does, having named whatever the file will lack. */
export async function saveData(table: Table, path: string, terminal: Terminal): Promise<void> {
  const selected = withoutDeselected(table);
  terminal.warn([...selected.losses, ...lossesIn(selected.table, path)]);
  await writeTable(selected.table, path, terminal.language);
  if (tableFormatOf(path) === 'text') tellLabels(table, terminal);
}
