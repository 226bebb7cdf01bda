import { lossesIn, withoutDeselected } from '@main/formats/losses';
import { discardDrafts } from '@main/formats/write-file';
import { tableFormatOf } from '@main/formats/write-table';
import type { JobControl } from '@main/jobs/job-runner';
import { message, type Message } from '@shared/locales/text';
import type { Table } from '@shared/table/table';
import type { FileType } from './dialogs';
import type { Caller } from './handlers/handler';

const TABLE_TYPES: FileType[] = [
  { label: 'fileType.excel', extensions: ['xlsx'] },
  { label: 'fileType.csv', extensions: ['csv'] },
  { label: 'fileType.spss', extensions: ['sav'] },
  { label: 'fileType.stata', extensions: ['dta'] },
];

/** Runs a job that writes `path`. Cancelling ends its thread, which then cannot tidy up. */
export async function writingTo(
  { window }: Caller,
  jobId: string,
  path: string,
  write: (control: JobControl) => Promise<void>,
): Promise<string> {
  try {
    await window.withJob(jobId, write);
    return path;
  } catch (error) {
    await discardDrafts(path).catch(() => {});
    throw error;
  }
}

/** Asks only if there are `notes` on being out of date. */
export async function mayExportStale({ window, workspace }: Caller, notes: Message[]): Promise<boolean> {
  const details = notes.map((note) => workspace.settings.say(note));
  return (
    notes.length === 0 || Boolean(await window.dialogs.ask(message('export.askStale'), ['export.anyway'], details))
  );
}

/** Asks where to, and about whatever is out of date or would be lost, and then writes. */
export async function exportTable(
  caller: Caller,
  jobId: string,
  { name, read, stale }: { name: string; read: () => Promise<Table>; stale: Message[] },
): Promise<string | undefined> {
  const { window, workspace } = caller;
  const { settings, runner } = workspace;
  const path = (await mayExportStale(caller, stale)) && (await workspace.chooseOutput(window, name, TABLE_TYPES));
  if (!path) return undefined;
  const own = await read();
  const whole = { ...own, notes: [...stale.map((note) => settings.say(note)), ...(own.notes ?? [])] };
  const selected = withoutDeselected(whole);
  const losses = [...selected.losses, ...lossesIn(selected.table, path)];
  const canMark = selected.losses.length > 0 && tableFormatOf(path) !== 'text';
  const choice =
    losses.length === 0
      ? 'export.anyway'
      : await window.dialogs.ask(
          message('export.askLosses'),
          canMark ? ['export.selectedRows', 'export.allRows'] : ['export.anyway'],
          losses.map((loss) => settings.say(loss)),
        );
  if (!choice) return undefined;
  const table = choice === 'export.allRows' ? whole : selected.table;
  return writingTo(caller, jobId, path, (control) =>
    runner.run('writeTable', { table, path, language: settings.language }, control),
  );
}
