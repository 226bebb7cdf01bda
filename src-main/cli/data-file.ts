import { readTable, type ImportedTable } from '@main/formats/read-table';
import { createJobContext } from '@main/jobs/job-context';
import { importOptionsSchema, ORIENTATIONS } from '@shared/import/options';
import { Option, type Command, type OptionValues } from 'commander';
import type { Terminal } from './terminal';

/** Every command that reads a data file takes these flags. */
export function addImportFlags(command: Command, terminal: Terminal): Command {
  return command
    .option('--sheet <name>', terminal.word('cli.import.sheet'))
    .option('--encoding <name>', terminal.word('cli.import.encoding'))
    .addOption(new Option('--orient <way>', terminal.word('cli.import.orient')).choices(ORIENTATIONS));
}

export function readDataFile(path: string, flags: OptionValues, terminal: Terminal): Promise<ImportedTable> {
  const monitor = createJobContext({ onProgress: (progress) => terminal.progress(progress) });
  return readTable(path, importOptionsSchema.parse(flags), monitor);
}
