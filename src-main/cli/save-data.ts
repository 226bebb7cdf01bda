import { lossesIn, withoutDeselected } from '@main/formats/losses';
import { writeTable } from '@main/formats/write-table';
import type { Table } from '@shared/table/table';
import type { Terminal } from './terminal';

/** What `--save-data` does, having named whatever the file will lack. */
export async function saveData(table: Table, path: string, terminal: Terminal): Promise<void> {
  const selected = withoutDeselected(table);
  terminal.warn([...selected.losses, ...lossesIn(selected.table, path)]);
  await writeTable(selected.table, path, terminal.language);
}
